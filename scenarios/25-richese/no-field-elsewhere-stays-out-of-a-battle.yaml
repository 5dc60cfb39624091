title: A token in another territory is not revealed by a battle, adds nothing to it and does not bar prescience
cites:
  - atreides.prescience: revised-2.3 p25
start:
  game: basic
  factions: {richese: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 5, to: habbanya-sietch}
  - until: {turn: 2, phase: shipment, faction: richese}
  - richese ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: arrakeen, against: atreides}
  - richese plan: {leader: ein-calimar, dial: 2}
    refused: battle.dial
  - atreides prescience: dial
  - richese disclose: 1
  - richese plan: {leader: ein-calimar, dial: 1}
  - atreides plan: {leader: duncan-idaho}
  - expect:
      public: {factions.richese: {no-field.value: hidden, reserves: 19}}
