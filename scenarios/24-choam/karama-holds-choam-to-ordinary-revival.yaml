title: After a Karama CHOAM revives at most three forces that turn, at 2 spice each
cites:
  - choam.karama.revival: choam-richese p12
from: ../openings/choam-has-six-forces-in-the-tanks.yaml
steps:
  - choam revive: {forces: 5}
  - atreides karama: {cancel: choam-revival}
  - expect:
      choam: {spice: 8, tanks: 6}
      atreides: {hand: []}
branches:
  three cost six:
    - choam revive: {forces: 3}
    - expect:
        choam: {spice: 2, tanks: 3, reserves: 17}
  a fourth is refused:
    - choam revive: {forces: 4}
      refused: [choam.karama.revival, revival.force-limit]
  the next turn is unaffected:
    - until: {turn: 3, phase: revival, faction: choam}
    - choam revive: {forces: 6}
    - expect:
        choam: {spice: 8, tanks: 0}  # 8 + 6 - 6
