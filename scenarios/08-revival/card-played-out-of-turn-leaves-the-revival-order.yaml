title: Tleilaxu Ghola played after its owner's turn revives forces and reopens nothing
cites:
  - revival.ordered: revised-2.3 p7
from: ../openings/four-factions-have-forces-in-the-tanks-advanced.yaml
deal:
  hands: {atreides: [tleilaxu-ghola]}
steps:
  - until: {phase: revival, faction: harkonnen}
  - atreides tleilaxu-ghola: {forces: 5}
  - expect:
      public: {factions.atreides.tanks: 2, queue: {done: [atreides], current: harkonnen, waiting: [emperor, guild]}}
  - atreides revive: {forces: 1}
    refused: revival.ordered
