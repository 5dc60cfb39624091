title: The Harkonnen bonus card comes however the purchase is paid, and on every turn
cites:
  - harkonnen.bonus-card: rulebook p17
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11}
  deal:
    hands: {harkonnen: [karama, kulon]}
    treachery: [shield, snooper, lasgun]
steps:
  - until: {phase: bidding, faction: harkonnen}
branches:
  outright by Karama:
    - harkonnen karama: buy
    - expect:
        harkonnen: {hand: [kulon, shield, lasgun], spice: 10}
  by Karama for a winning bid:
    - harkonnen bid: 11
    - guild pass
    - expect:
        harkonnen: {hand: [kulon, shield, lasgun], spice: 10}
  with their last spice:
    - harkonnen bid: 10
    - guild pass
    - expect:
        harkonnen: {hand: [karama, kulon, shield, lasgun], spice: 0}
  for the last card of the row:
    - harkonnen pass
    - guild bid: 1
    - harkonnen pass
    - guild pass
    - harkonnen bid: 1
    - guild pass
    - expect:
        harkonnen: {hand: [karama, kulon, snooper, lasgun]}
        guild: {hand-size: 2}
  with no forces on the map:
    - until: {phase: shipment, faction: harkonnen}
    # The second storm kills all ten.
    - harkonnen move: {forces: 10, from: carthag, to: cielago-north@2}
    - until: {turn: 2, phase: bidding, faction: harkonnen}
    - harkonnen bid: 1
    - guild pass
    - expect:
        harkonnen: {hand: [karama, kulon, shield, lasgun]}
