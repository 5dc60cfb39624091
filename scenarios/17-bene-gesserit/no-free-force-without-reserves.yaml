title: With nothing left in reserves the Bene Gesserit are offered no free force
cites:
  - bene-gesserit.spiritual-advisor: rulebook p18
start:
  game: basic
  factions: {bene-gesserit: 8, atreides: 11, emperor: 14}
  deal:
    spice: [the-great-flat, funeral-plain]
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 5, to: carthag}
  - bene-gesserit move: {forces: 4, from: carthag, to: the-great-flat}  # 5 - 5 + 10 collected = 10 spice
  - until: {turn: 2, phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 5, to: carthag}
  - bene-gesserit move: {forces: 4, from: the-great-flat, to: funeral-plain}  # 10 - 5 + 6 = 11 spice
  - until: {turn: 3, phase: shipment, faction: bene-gesserit}  # 19 - 5 - 5 = 9 in reserves
branches:
  one force is left:
    - bene-gesserit ship: {forces: 8, to: habbanya-sietch}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: arrakeen}
    - bene-gesserit accompany: polar-sink
    - expect:
        public: {board.polar-sink.bene-gesserit: 2, factions.bene-gesserit.reserves: 0}
  none is left:
    - bene-gesserit ship: {forces: 9, to: habbanya-sietch}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: arrakeen}
    - bene-gesserit accompany: polar-sink
      refused: bene-gesserit.spiritual-advisor
    - expect:
        public: {board.polar-sink.bene-gesserit: 1, factions.bene-gesserit.reserves: 0}
