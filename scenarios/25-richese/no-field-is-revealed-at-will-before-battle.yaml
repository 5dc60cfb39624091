title: Richese reveals its token free of charge at any time before the Battle phase, and its forces arrive from reserves
cites:
  - richese.no-field.reveal-voluntary: revised-2.3 p34
  - richese.no-field.materialize: revised-2.3 p34
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: richese}
  - richese reveal-no-field:
    refused: richese.no-field.reveal-voluntary
branches:
  in its own turn, keeping its move:
    - richese ship: {no-field: 5, to: false-wall-east@7}
    - richese reveal-no-field
    - expect:
        public: {board.false-wall-east@7.richese: 5, factions.richese.no-field: none}
        richese: {spice: 3, reserves: 15}
    - richese move: {forces: 2, from: false-wall-east, to: polar-sink}
    - expect:
        public: {board.polar-sink.richese: 2}
  in a rival's turn:
    - richese ship: {no-field: 3, to: habbanya-sietch}
    - richese done
    - emperor reveal-no-field:
      refused: richese.no-field.reveal-voluntary
    - richese reveal-no-field
    - expect:
        public: {board.habbanya-sietch.richese: 3}
        richese: {spice: 4, reserves: 17}
  the zero brings nothing:
    - richese ship: {no-field: 0, to: habbanya-sietch}
    - richese reveal-no-field
    - expect:
        public: {board.habbanya-sietch.richese: 0, factions.richese.no-field: none, factions.richese.reserves: 20}
  not from battle on, until the next turn:
    - richese ship: {no-field: 3, to: habbanya-sietch}
    - until: battle
    - richese reveal-no-field:
      refused: richese.no-field.reveal-voluntary
    - until: mentat
    - richese reveal-no-field:
      refused: richese.no-field.reveal-voluntary
    - until: {turn: 2, phase: bidding}
    - richese reveal-no-field
    - until: {prompt: phase-start}
    - expect:
        public: {board.habbanya-sietch.richese: 3}
