title: Harkonnen whose purchase is their eighth card may replace it, and get no bonus card
cites:
  - ixians.ally.replace-card
  - harkonnen.bonus-card: rulebook p17
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, ixians: 11, guild: 14}
  deal:
    hands: {harkonnen: [baliset, kulon], ixians: [la-la-la], guild: [karama]}
    treachery: [shield, shield, shield, snooper, snooper, lasgun, stunner, chaumas, hajr]
    spice: [red-chasm, shai-hulud, old-gap, shai-hulud]  # a Nexus on turn 2 in either game
steps:
  # Three purchases and two bonus cards make seven.
  - until: {prompt: bid}
  - harkonnen bid: 1
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {prompt: cancel-bonus-card}
  - guild karama: {cancel: bonus-card}
  - until: {turn: 2, prompt: nexus}
  - harkonnen ally: ixians
  - ixians ally: harkonnen
  - until: {prompt: bid}
  - harkonnen bid: 1
  - ixians pass
  - guild pass
  - harkonnen replace-card
  - expect:
      harkonnen: {hand: [baliset, kulon, shield, shield, shield, snooper, snooper, hajr], discards.treachery: lasgun}
