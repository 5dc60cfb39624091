title: CHOAM has no free revival and no limit of three, and pays 1 spice a force
cites:
  - choam.revival: revised-2.3 p27
from: ../openings/choam-has-six-forces-in-the-tanks.yaml
branches:
  the first force is not free:
    - choam revive: {forces: 1}
    - expect:
        choam: {spice: 7, tanks: 5, reserves: 15}
  all six at once:
    - choam revive: {forces: 6}
    - expect:
        choam: {spice: 2, tanks: 0, reserves: 20}
        emperor: {spice: 10}
  three and then two more:
    - choam revive: {forces: 3}
    - choam revive: {forces: 2}
    - expect:
        choam: {spice: 3, tanks: 1, reserves: 19}
  no more than it can pay for:
    - choam bribe: {to: emperor, spice: 4}
    - choam revive: {forces: 5}
      refused: [choam.revival, revival.paid]
    - choam revive: {forces: 4}
    - expect:
        choam: {spice: 0, tanks: 2, reserves: 18}
