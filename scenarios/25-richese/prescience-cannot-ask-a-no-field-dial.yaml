title: Against a token the Atreides may ask for any part of the plan but the dial
cites:
  - richese.no-field.prescience: revised-2.3 p25
start:
  game: [basic, advanced]
  factions: {richese: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: arrakeen}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: arrakeen, against: atreides}
  - atreides prescience: dial
    refused: richese.no-field.prescience
  - atreides prescience: leader
  - richese disclose: lady-helena
  - expect:
      atreides: {battle.plans.richese.leader: lady-helena, factions.richese.no-field.value: hidden}
