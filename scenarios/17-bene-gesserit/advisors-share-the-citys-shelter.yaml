title: Advisors die in a city that Family Atomics opens to the storm, and are safe there before
cites:
  - bene-gesserit.advisors.vulnerable: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, atreides: 14}
  deal:
    hands: {emperor: [family-atomics]}
    storm: [2]
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: storm
  - emperor dial: 7
  - atreides dial: 0  # 1 + 7 = 8, and 10 on turn 2
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: imperial-basin@9}
  - until: {turn: 2, prompt: storm-cards}
branches:
  the Wall falls:
    - emperor family-atomics
    - until: spice-blow
    - expect:
        bene-gesserit: {board.arrakeen.bene-gesserit: 0, tanks: 1}
  the Wall stands:
    - until: spice-blow
    - expect:
        bene-gesserit: {board.arrakeen.bene-gesserit: {advisors: 1}, tanks: 0}
