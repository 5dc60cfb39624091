title: The special Karama revives up to three forces free, on top of normal revival
cites:
  - emperor.special-karama: rulebook p14
from: ../openings/four-factions-have-forces-in-the-tanks-advanced.yaml
deal:
  hands: {emperor: [karama]}
steps:
  - until: {phase: bidding, faction: emperor}
  - emperor special-karama: {forces: 1}
    refused: emperor.special-karama
  - until: {phase: revival, faction: emperor}
branches:
  three, and the free one too:
    - emperor special-karama: {forces: {regular: 2, elite: 1}}
    - expect:
        emperor:
          spice: 9
          tanks: {elite: 1}
          reserves: {regular: 15, elite: 4}
          hand: []
          discards.treachery: karama
  it leaves the free revival:
    - emperor special-karama: {forces: 1}
    - emperor revive: {forces: {regular: 1, elite: 1}}
    - expect:
        emperor: {spice: 7, tanks: {elite: 1}}
  too late:
    - until: {phase: shipment, faction: emperor}
    - emperor special-karama: {forces: 1}
      refused: emperor.special-karama
