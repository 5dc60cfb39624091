title: A group crosses its ally's stronghold only while no enemy is there too (Advanced)
cites:
  - alliance.pass-through: faq-2020 p2
  - movement.stronghold-limit: faq-2020 p2
notes: The storm in sector 12 and Baliset in the Imperial Basin leave one way from Tsimpo to Arsunt, through Carthag.
start:
  game: advanced
  factions: {harkonnen: 2, choam: 14, atreides: 17}
  deal:
    hands: {choam: [baliset]}
    spice: [red-chasm, south-mesa, shai-hulud]
    storm: [2]
steps:
  - until: storm
  - atreides dial: 9
  - harkonnen dial: 0  # 1 + 9 = 10, and 12 on turn 2
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - until: {phase: shipment, faction: choam}
branches:
  the ally alone:
    - choam ship: {forces: 1, to: imperial-basin@11}
    - choam done
    - atreides ship: {forces: 2, to: tsimpo@11}
    - choam baliset: {against: atreides, in: imperial-basin}
    - atreides move: {forces: 2, from: tsimpo@11, to: arsunt@11}
    - expect:
        public: {board.arsunt.atreides: 2}
  the ally and an enemy:
    - choam ship: {forces: 2, to: carthag}
    - choam move: {forces: 1, from: carthag, to: imperial-basin@11}
    - choam done
    - atreides ship: {forces: 2, to: tsimpo@11}
    - choam baliset: {against: atreides, in: imperial-basin}
    - atreides move: {forces: 2, from: tsimpo@11, to: arsunt@11}
      refused: movement.stronghold-limit
