title: The Atreides see the auction card with no spice, with no forces on the map, under the storm and on the last turn
cites:
  - atreides.see-auction-card: rulebook p17
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  turns: 2
  deal:
    treachery: [lasgun, hajr, shield]
steps:
  - until: storm
branches:
  no spice:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 5, to: polar-sink}  # all 10 spice
    - atreides move: {forces: 10, from: arrakeen, to: rim-wall-west}  # so that no stronghold pays them
    - until: {turn: 2, prompt: bid}  # the unsold row went back on top of the deck
    - expect:
        atreides: {spice: 0, auction.card: lasgun}
  no forces on the map, on the last turn:
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 10, from: arrakeen, to: carthag}
    - until: {prompt: fight}
    - atreides fight: {in: carthag, against: harkonnen}
    - atreides plan: {leader: dr-wellington-yueh}
    - harkonnen plan: {leader: feyd-rautha}
    - until: {turn: 2, prompt: bid}  # the unsold row went back on top of the deck
    - expect:
        atreides: {board.arrakeen.atreides: 0, auction.card: lasgun}
  the storm over Arrakeen, and last to bid:
    - atreides dial: 9
    - emperor dial: 0
    - until: {prompt: bid}
    - expect:
        atreides: {storm: 10, auction.card: lasgun}
  after buying the card before, and on the last card of the row:
    - until: {prompt: bid, faction: atreides}
    - atreides bid: 1
    - harkonnen pass
    - emperor pass
    - expect:
        atreides: {auction.card: hajr}
    - harkonnen bid: 1
    - emperor pass
    - atreides pass
    - expect:
        atreides: {auction.card: shield}
        emperor: {auction.card: hidden}
