title: Fighters fill a stronghold, earn its income and give ornithopters while advisors stand elsewhere
cites:
  - bene-gesserit.advisors.one-kind: revised-2.3 p26
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11, harkonnen: 14, atreides: 17}
  deal:
    spice: [red-chasm, sihaya-ridge]
steps:
  - until: forces
  - bene-gesserit place: {carthag: 1}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: arrakeen}
branches:
  they fill a stronghold:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
      refused: shipment.stronghold-limit
  they give advisors ornithopters:
    - bene-gesserit move: {forces: 1, from: carthag, to: polar-sink}
    - expect:
        public: {board.polar-sink.bene-gesserit: 1}
  advisors who join them are fighters too:
    - bene-gesserit move: {forces: 1, from: carthag, to: arrakeen}
    - expect:
        public: {board.arrakeen.bene-gesserit: 3}
  they collect at the city's rate:
    - bene-gesserit move: {forces: 1, from: arrakeen, to: sihaya-ridge}
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 10, from: arrakeen, to: old-gap@10}
    - until: mentat
    # 5 - 2 + 3 + 2.
    - expect:
        bene-gesserit: {spice: 8}
