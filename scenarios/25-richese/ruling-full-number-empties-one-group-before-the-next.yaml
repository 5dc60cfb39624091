title: Under full-number a shortfall empties the largest group before the next loses any, and an explosion takes no shortfall
cites:
  - richese.no-field.storm-worm: revised-2.3 p34
start:
  game: basic
  factions: {richese: 8, atreides: 11, emperor: 14}
  rulings: {no-field-loss-short-reserves: full-number}
  deal:
    hands: {atreides: [lasgun], richese: [shield]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 10
  - atreides bribe: {to: richese, spice: 8}
  - until: {phase: shipment, faction: richese}  # 5 + 10 spice, and 8 to come
branches:
  two groups:
    - richese ship: {no-field: 5, to: red-chasm}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {forces: 20, to: tueks-sietch}
    - richese move: {forces: 17, from: tueks-sietch, to: pasty-mesa@7}
    - until: {turn: 3, prompt: dial}
    - richese dial: 1
    - emperor dial: 1  # from sector 3 to sector 5
    - until: {phase: shipment, faction: richese}
    - richese move: {forces: 13, from: pasty-mesa@7, to: red-chasm}
    - until: {turn: 4, phase: spice-blow}
    - expect:
        richese: {tanks: 18, board.pasty-mesa.richese: 0, board.tueks-sietch.richese: 2}
  an explosion:
    - richese ship: {no-field: 5, to: arsunt@11}
    - until: {turn: 2, phase: shipment, faction: richese}
    - richese ship: {forces: 18, to: sietch-tabr}
    - richese done
    - atreides move: {forces: 1, from: arrakeen, to: arsunt@11}
    - until: {prompt: fight}
    - richese fight: {in: arsunt, against: atreides}
    - richese plan: {leader: talis-balt, defense: shield}
    - atreides plan: {leader: duncan-idaho, weapon: lasgun}
    - expect:
        richese: {tanks: 2, board.sietch-tabr.richese: 18}
