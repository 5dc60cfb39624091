title: One free force may go to the Polar Sink with each rival shipment, and their own shipment remains
cites:
  - bene-gesserit.spiritual-advisor: rulebook p18
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, bene-gesserit: 14}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: carthag}
branches:
  with each of two shipments:
    - bene-gesserit accompany: polar-sink
    - bene-gesserit accompany: polar-sink
      refused: bene-gesserit.spiritual-advisor
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: sietch-tabr}
    - bene-gesserit accompany: polar-sink
    - expect:
        public: {board.polar-sink.bene-gesserit: 3}
        bene-gesserit: {spice: 5, reserves: 17}
        guild: {spice: 7}  # 5 + 3 - 1
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: arrakeen}
    - expect:
        public: {board.arrakeen.bene-gesserit: 1}
        bene-gesserit: {spice: 4, reserves: 16}
  at once or never:
    - emperor move: {forces: 1, from: carthag, to: tsimpo@11}
    - bene-gesserit accompany: polar-sink
      refused: [bene-gesserit.spiritual-advisor, bene-gesserit.spiritual-advisor.triggers]
    - expect:
        public: {board.polar-sink.bene-gesserit: 1}
