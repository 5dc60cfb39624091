title: A token holds a stronghold for an alliance, and for the default victory
cites:
  - richese.no-field.counts-as-one: revised-2.3 p34
start:
  game: basic
  factions: {richese: 8, atreides: 11, harkonnen: 14}
  turns: 2
  deal:
    spice: [red-chasm, shai-hulud]
branches:
  the alliance:
    - until: {turn: 2, prompt: nexus}
    - richese ally: atreides
    - atreides ally: richese
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: sietch-tabr}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: tueks-sietch}
    - until: game-over
    - expect:
        public: {winners: [richese, atreides], victory: default}
  four strongholds:
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: habbanya-sietch}
    - until: {turn: 2, prompt: nexus}
    - richese ally: atreides
    - atreides ally: richese
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 0, to: sietch-tabr}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: tueks-sietch}
    - until: game-over
    - expect:
        public: {winners: [richese, atreides], victory: strongholds}
  two against one each:
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: habbanya-sietch}
    - until: {turn: 2, prompt: nexus}
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: sietch-tabr}
    - until: game-over
    - expect:
        public: {winners: [richese], victory: default}
