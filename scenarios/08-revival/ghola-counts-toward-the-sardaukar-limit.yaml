title: A Sardaukar revived by Tleilaxu Ghola is the turn's one Sardaukar
cites:
  - revival.starred-limit: faq-2020 p2
from: ../openings/four-factions-have-forces-in-the-tanks-advanced.yaml
deal:
  hands: {emperor: [tleilaxu-ghola]}
steps:
  - emperor tleilaxu-ghola: {forces: {elite: 2}}
    refused: revival.starred-limit
branches:
  the card first, in an earlier phase:
    - emperor tleilaxu-ghola: {forces: {elite: 1}}
    - until: {phase: revival, faction: emperor}
    - emperor revive: {forces: {elite: 1}}
      refused: revival.starred-limit
    - emperor revive: {forces: 2}
    - expect:
        emperor: {tanks: {elite: 1}}
  the card second, in a later phase:
    - until: {phase: revival, faction: emperor}
    - emperor revive: {forces: {elite: 1}}
    - until: {phase: shipment, faction: emperor}
    - emperor tleilaxu-ghola: {forces: {elite: 1}}
      refused: revival.starred-limit
