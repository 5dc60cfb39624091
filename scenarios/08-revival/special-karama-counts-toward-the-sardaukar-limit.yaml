title: A Sardaukar revived by the special Karama is the turn's one Sardaukar
cites:
  - revival.starred-limit: faq-2020 p2
from: ../openings/four-factions-have-forces-in-the-tanks-advanced.yaml
deal:
  hands: {emperor: [karama]}
steps:
  - until: {phase: revival, faction: emperor}
  - emperor special-karama: {forces: {elite: 2}}
    refused: revival.starred-limit
branches:
  the card first:
    - emperor special-karama: {forces: {regular: 1, elite: 1}}
    - emperor revive: {forces: {elite: 1}}
      refused: revival.starred-limit
  the card second:
    - emperor revive: {forces: {elite: 1}}
    - emperor special-karama: {forces: {elite: 1}}
      refused: revival.starred-limit
