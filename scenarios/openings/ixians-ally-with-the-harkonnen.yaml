title: The Harkonnen, allied with the Ixians, are about to win the Lasgun, with Hajr on top of the deck
cites:
  - alliance.form: rulebook p12
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, ixians: 11, guild: 14}
  deal:
    hands: {harkonnen: [baliset, kulon], ixians: [la-la-la], guild: [karama]}
    treachery: [lasgun, shield, snooper, hajr]
    spice: [red-chasm, shai-hulud, old-gap, shai-hulud]  # a Nexus on turn 2 in either game
steps:
  - until: {turn: 2, prompt: nexus}
  - harkonnen ally: ixians
  - ixians ally: harkonnen
  - until: {prompt: put-back}
  - ixians put-back: {card: hajr, end: top}
  - harkonnen bid: 1
  - ixians pass
  - expect:
      harkonnen: {ally: ixians, auction.bidder: harkonnen, prompt.factions: [guild]}
