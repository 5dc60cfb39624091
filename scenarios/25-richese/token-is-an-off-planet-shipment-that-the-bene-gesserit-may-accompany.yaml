title: A token, Richese's own or lent to its ally, is an off-planet shipment that the Bene Gesserit may accompany
cites:
  - richese.no-field.ship: revised-2.3 p34
  - richese.alliance.no-field: choam-richese p6
  - bene-gesserit.spiritual-advisor: rulebook p18
start:
  game: basic
  factions: {richese: 8, atreides: 11, bene-gesserit: 14}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - richese ally: atreides
  - atreides ally: richese
  - until: {phase: shipment, faction: richese}
branches:
  its own:
    - richese ship: {no-field: 5, to: carthag}
    - bene-gesserit accompany: polar-sink
    - expect:
        public: {board.polar-sink.bene-gesserit: 2}
        richese: {reserves: 20, no-field.value: 5}
  lent:
    - richese permit: {no-field: 3}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {no-field: 3, to: carthag}
    - bene-gesserit accompany: polar-sink
    - expect:
        public: {board.polar-sink.bene-gesserit: 2, board.carthag.atreides: 3}
