title: The Atreides see every card of the row, whoever bought the last and whatever they can pay
cites:
  - atreides.see-auction-card: rulebook p17
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, guild: 14}
  turns: 2
  deal:
    hands: {emperor: [karama]}
    treachery: [lasgun, shield, snooper]
branches:
  with no spice:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 5, to: polar-sink}  # all 10 spice
    - atreides move: {forces: 10, from: arrakeen, to: rim-wall-west}  # so that no stronghold pays them
    - until: {turn: 2, prompt: bid}  # the unsold row went back on top of the deck
    - expect:
        atreides: {spice: 0, auction.card: lasgun}
  after spending everything on a card:
    - until: {prompt: bid}
    - atreides bid: 10
    - emperor pass
    - guild pass
    - expect:
        atreides: {spice: 0, auction.card: shield}
    - emperor bid: 1
    - guild pass
    - atreides pass
    - expect:
        atreides: {auction: {card: snooper, remaining: 0}}
        guild: {auction.card: hidden}
  after passing, and after a purchase by Karama:
    - until: {prompt: bid}
    - atreides pass
    - expect:
        atreides: {auction.card: lasgun}
    - emperor karama: buy
    - expect:
        atreides: {auction.card: shield}
        emperor: {auction.card: hidden}
