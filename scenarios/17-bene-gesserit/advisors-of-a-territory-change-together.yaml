title: All their forces in one territory change kind together, whatever their sectors
cites:
  - bene-gesserit.advisors.one-kind: revised-2.3 p26
  - bene-gesserit.advisors.intrusion: rulebook p18
  - bene-gesserit.advisors.declare-battle: rulebook p18
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11}
steps:
  - until: forces
  - bene-gesserit place: {pasty-mesa@5: 1}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: pasty-mesa@8}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: pasty-mesa@6}
  - bene-gesserit become-advisors
  - expect:
      public: {board.pasty-mesa@5.bene-gesserit: {advisors: 1}, board.pasty-mesa@8.bene-gesserit: {advisors: 2}}
  - until: {turn: 2, phase: charity}
  - bene-gesserit become-fighters: pasty-mesa
  - skip: cancel-advisor-flip
  - expect:
      public: {board.pasty-mesa@5.bene-gesserit: 1, board.pasty-mesa@8.bene-gesserit: 2}
