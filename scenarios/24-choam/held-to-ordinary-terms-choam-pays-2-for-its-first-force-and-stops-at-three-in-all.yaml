title: Held to ordinary terms, CHOAM pays 2 for its first force and stops at three in all
cites:
  - choam.karama.revival: choam-richese p12
from: ../openings/choam-has-six-forces-in-the-tanks.yaml
steps:
  - choam revive: {forces: 2}
  - atreides karama: {cancel: choam-revival}
  - choam revive: {forces: 1}
  - expect:
      choam: {spice: 6, tanks: 5}
  - choam revive: {forces: 2}
  - expect:
      choam: {spice: 2, tanks: 3}
  - choam revive: {forces: 1}
    refused: [choam.karama.revival, revival.force-limit]
