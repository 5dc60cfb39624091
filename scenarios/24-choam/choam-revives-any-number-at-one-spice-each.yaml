title: CHOAM has no free revival and no limit of three, and pays 1 spice a force
cites:
  - choam.revival: revised-2.3 p27
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 6, to: arrakeen}  # 2 + 6 - 6 = 2 spice, and 8 on turn 2
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - choam plan: {leader: viscount-tull}
  - atreides plan: {leader: thufir-hawat}
  - until: {turn: 2, prompt: bid, faction: choam}
branches:
  the first force is not free:
    - until: {phase: revival, faction: choam}
    - choam revive: {forces: 1}
    - expect:
        choam: {spice: 7, tanks: 5, reserves: 15}
  all six at once:
    - until: {phase: revival, faction: choam}
    - choam revive: {forces: 6}
    - expect:
        choam: {spice: 2, tanks: 0, reserves: 20}
        emperor: {spice: 10}
  three and then two more:
    - until: {phase: revival, faction: choam}
    - choam revive: {forces: 3}
    - choam revive: {forces: 2}
    - expect:
        choam: {spice: 3, tanks: 1, reserves: 19}
  no more than it can pay for:
    - choam bid: 4
    - until: {phase: revival, faction: choam}
    - choam revive: {forces: 5}
      refused: [choam.revival, revival.paid]
    - choam revive: {forces: 4}
    - expect:
        choam: {spice: 0, tanks: 2, reserves: 18}
