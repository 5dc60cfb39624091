title: The Ixians buy all three cards of turn 1 and hold four, with Hajr put back on top of the deck
cites:
  - bidding.sale: rulebook p8
start:
  game: [basic, advanced]
  factions: {ixians: 8, atreides: 11, guild: 14}
  deal:
    hands: {ixians: [kulon], atreides: [baliset], guild: [la-la-la]}
    treachery: [shield, snooper, crysknife, hajr]
steps:
  - until: {prompt: put-back}
  - ixians put-back: {card: hajr, end: top}
  - ixians bid: 1
  - until: {prompt: bid, faction: ixians}
  - ixians bid: 1
  - until: {prompt: bid, faction: ixians}
  - ixians bid: 1
  - until: {turn: 2, phase: bidding}
  - expect:
      ixians: {hand: [kulon, shield, snooper, crysknife], spice: 7}
