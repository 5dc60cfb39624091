title: A token alone in a city flies three territories, as one force would
cites:
  - richese.no-field.counts-as-one: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11}
branches:
  3 from arrakeen:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: arrakeen}
    - richese move: {no-field: true, from: arrakeen, to: polar-sink}
    - expect:
        public: {factions.richese.no-field.at: polar-sink}
  0 from carthag:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: carthag}
    - richese move: {no-field: true, from: carthag, to: polar-sink}
    - expect:
        public: {factions.richese.no-field.at: polar-sink}
