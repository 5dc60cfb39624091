title: Under reserves-cap-all the cap in the Advanced game is on the forces dialed, so unsupported ones reach half of it
cites:
  - richese.no-field.battle: revised-2.3 p34
start:
  game: advanced
  factions: {richese: 8, atreides: 11, emperor: 14}
  rulings: {no-field-mixed-dial: reserves-cap-all}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 10
  - atreides bribe: {to: richese, spice: 9}
  - until: {phase: shipment, faction: richese}  # 5 + 10 spice, and 9 to come
  - richese ship: {no-field: 3, to: habbanya-sietch}
  - until: {turn: 2, phase: shipment, faction: richese}
branches:
  four supported forces:
    - richese ship: {forces: 16, to: habbanya-sietch}
    - richese done
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: {prompt: fight}
    - richese fight: {in: habbanya-sietch, against: atreides}
    - richese plan: {leader: ein-calimar, dial: 2.5}
      refused: richese.no-field.battle
    - richese plan: {leader: ein-calimar, dial: 4, spice: 3}
      refused: richese.no-field.battle
    - richese plan: {leader: ein-calimar, dial: 4, spice: 4}
    - atreides plan: {leader: duncan-idaho}
    - expect:
        richese: {reserves: 1, tanks: 4}
  the token lies elsewhere:
    - richese ship: {forces: 16, to: arrakeen}
    - until: {prompt: fight}
    - richese fight: {in: arrakeen, against: atreides}
    - richese plan: {leader: ein-calimar, dial: 8}
    - atreides plan: {leader: duncan-idaho}
    - expect:
        richese: {reserves: 4, tanks: 16, no-field.value: 3}
