title: With nothing left in reserves the Bene Gesserit are offered no free force
cites:
  - bene-gesserit.spiritual-advisor: rulebook p18
start:
  game: basic
  factions: {bene-gesserit: 8, atreides: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - atreides bribe: {to: bene-gesserit, spice: 7}
  - emperor bribe: {to: bene-gesserit, spice: 7}
  - until: {turn: 2, phase: shipment, faction: bene-gesserit}  # 5 + 7 + 7 spice
branches:
  one force is left:
    - bene-gesserit ship: {forces: 18, to: habbanya-sietch}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: arrakeen}
    - bene-gesserit accompany: polar-sink
    - expect:
        public: {board.polar-sink.bene-gesserit: 2, factions.bene-gesserit.reserves: 0}
  none is left:
    - bene-gesserit ship: {forces: 19, to: habbanya-sietch}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: arrakeen}
    - bene-gesserit accompany: polar-sink
      refused: bene-gesserit.spiritual-advisor
    - expect:
        public: {board.polar-sink.bene-gesserit: 1, factions.bene-gesserit.reserves: 0}
