title: The Atreides' count of losses and Richese's token are hidden by rules that cover no other faction
cites:
  - atreides.kwisatz-haderach.secret-count
  - richese.no-field.ship: revised-2.3 p34
start:
  game: advanced
  factions: {richese: 8, atreides: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: richese}
branches:
  the count of losses:
    - expect:
        emperor: {factions.atreides.battle-losses: hidden}
      applies: atreides.kwisatz-haderach.secret-count
    - expect:
        atreides: {factions.emperor.kwisatz-haderach: none}
      without: atreides.kwisatz-haderach.secret-count
  the token's number:
    - richese ship: {no-field: 3, to: carthag}
    - until: {phase: shipment, faction: atreides}
    - expect:
        emperor: {factions.richese.no-field.value: hidden}
      applies: richese.no-field.ship
