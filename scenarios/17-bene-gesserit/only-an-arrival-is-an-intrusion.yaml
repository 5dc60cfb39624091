title: Fighters cannot yield to a faction that only changes sector, leaves, passes through or lands next door
cites:
  - bene-gesserit.advisors.intrusion: rulebook p18
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11, guild: 14}
steps:
  - until: forces
  - bene-gesserit place: {imperial-basin@10: 1}  # alone, so a fighter
branches:
  a change of sector:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, to: imperial-basin@9}
    - atreides move: {forces: 2, from: imperial-basin@9, to: imperial-basin@10}
    - bene-gesserit become-advisors:
      refused: bene-gesserit.advisors.intrusion
  a move out that leaves some behind:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, to: imperial-basin@9}
    - atreides move: {forces: 1, from: imperial-basin@9, to: arrakeen}
    - bene-gesserit become-advisors:
      refused: bene-gesserit.advisors.intrusion
  a move through:
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 2, from: arrakeen, to: carthag}
    - bene-gesserit become-advisors:
      refused: bene-gesserit.advisors.intrusion
  a shipment next door:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: carthag}
    - bene-gesserit become-advisors:
      refused: bene-gesserit.advisors.intrusion
  a move in:
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 2, from: arrakeen, to: imperial-basin@9}
    - bene-gesserit become-advisors
    - expect:
        public: {board.imperial-basin.bene-gesserit: {advisors: 1}}
