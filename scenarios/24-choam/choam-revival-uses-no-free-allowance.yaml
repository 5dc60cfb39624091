title: CHOAM pays for its very first force, with no free revival
cites:
  - choam.revival: revised-2.3 p27
from: ../openings/choam-has-six-forces-in-the-tanks.yaml
steps:
  - choam revive: {forces: 1}
  - until: shipment
    applies: [choam.revival]
    without: [revival.free, revival.paid]
  - expect:
      choam: {spice: 7, tanks: 5, reserves: 15}  # 8 - 1
