title: A faction with no spice bids and ships on its ally's, again and again in one turn
cites:
  - alliance.fund-bid: rulebook p12
  - alliance.fund-shipment: rulebook p12
  - bidding.bid-limit: rulebook p8
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    spice: [broken-land, shai-hulud]
    hands: {harkonnen: [kulon, baliset]}
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 10
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - atreides permit: {spice: 3}
  - until: {phase: bidding, faction: harkonnen}
  - harkonnen bid: 4
    refused: bidding.bid-limit
  - harkonnen bid: 3
  - guild pass
  - atreides pass
  - harkonnen bid: 3
  - guild pass
  - atreides pass
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: polar-sink}
    refused: [shipment.cost, shipment.payee, alliance.fund-shipment]
  - harkonnen ship: {forces: 3, to: habbanya-sietch}
  - expect:
      public: {board.habbanya-sietch.harkonnen: 3}
      atreides: {spice: 1}
      harkonnen: {spice: 0}
      guild: {spice: 8}
