title: Fighters that declared battle may yield to an intruder that same turn, and only in that territory
cites:
  - bene-gesserit.advisors.intrusion: rulebook p18
  - bene-gesserit.advisors.declare-battle: rulebook p18
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11, emperor: 14}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: bidding
  - bene-gesserit become-fighters: arrakeen
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: carthag}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: arrakeen}
  - bene-gesserit become-advisors
  - until: mentat
  - expect:
      public: {board.arrakeen: {atreides: 11, bene-gesserit: {advisors: 1}}, board.carthag.bene-gesserit: 1}
