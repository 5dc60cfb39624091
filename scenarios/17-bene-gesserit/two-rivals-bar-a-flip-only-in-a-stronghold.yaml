title: Two rivals keep advisors from becoming fighters in a stronghold, but not on rock or sand
cites:
  - bene-gesserit.advisors.flip-limits: faq-2020 p4
  - bene-gesserit.advisors.declare-battle: rulebook p18
notes: Both rivals arrive on foot or by ornithopter, so that no shipment has closed the time to declare.
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, bene-gesserit: 14}
steps:
  - until: forces
branches:
  a stronghold:
    - bene-gesserit place: {carthag: 1}
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - bene-gesserit become-fighters: carthag
      refused: bene-gesserit.advisors.flip-limits
  rock:
    - bene-gesserit place: {rim-wall-west: 1}
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: arrakeen, to: rim-wall-west}
    - bene-gesserit become-advisors
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 1, from: carthag, to: rim-wall-west}
    - bene-gesserit become-fighters: rim-wall-west
    - expect:
        public: {board.rim-wall-west: {bene-gesserit: 1, atreides: 1, harkonnen: 1}}
  sand:
    - bene-gesserit place: {hole-in-the-rock: 1}
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: arrakeen, to: hole-in-the-rock}
    - bene-gesserit become-advisors
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 1, from: carthag, to: hole-in-the-rock}
    - bene-gesserit become-fighters: hole-in-the-rock
    - expect:
        public: {board.hole-in-the-rock: {bene-gesserit: 1, atreides: 1, harkonnen: 1}}
