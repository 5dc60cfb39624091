title: A token that the storm cuts off from the enemy is neither fought nor revealed
cites:
  - battle.storm-separated: rulebook p10
start:
  game: basic
  factions: {richese: 8, emperor: 11}
steps:
  - until: {prompt: dial}
  - richese dial: 5
  - emperor dial: 0
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: pasty-mesa@5}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: pasty-mesa@7}
  - until: collection
  - expect:
      emperor: {factions.richese.no-field.value: hidden, board.pasty-mesa.emperor: 1}
