title: A lent token stays lent, so only the rule against repeats keeps the ally from using it again
cites:
  - richese.no-field.no-repeat: revised-2.3 p34
  - richese.alliance.no-field: revised-2.3 p34
start:
  game: basic
  factions: {atreides: 8, richese: 11, guild: 14}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: richese
  - richese ally: atreides
  - until: {phase: shipment, faction: atreides}
  - richese permit: {no-field: 3}
  - atreides ship: {no-field: 3, to: carthag}
  - atreides done
branches:
  twice running:
    - until: {turn: 3, phase: shipment, faction: atreides}
    - atreides ship: {no-field: 3, to: carthag}
      refused: richese.no-field.no-repeat
  after another token:
    - richese ship: {no-field: 0, to: habbanya-sietch}
    - richese reveal-no-field
    - until: {turn: 3, phase: shipment, faction: atreides}
    - atreides ship: {no-field: 3, to: carthag}
    - expect:
        public: {board.carthag.atreides: 6}
