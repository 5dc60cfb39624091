title: Factions revive one at a time, and a revival does not end the turn even at the limit
cites:
  - revival.ordered: revised-2.3 p7
from: ../openings/four-factions-have-forces-in-the-tanks-advanced.yaml
steps:
  - until: {phase: revival, faction: atreides}
  - expect:
      public:
        prompt: {name: revival, factions: [atreides]}
        queue: {done: [], current: atreides, waiting: [harkonnen, emperor, guild]}
  - harkonnen revive: {forces: 1}
    refused: revival.ordered
  - harkonnen done:
    refused: revival.ordered
  - atreides revive: {forces: 3}
  - expect:
      public: {queue.current: atreides}
  - harkonnen revive: {forces: 1}
    refused: revival.ordered
  - atreides done
  - guild revive: {forces: 1}
    refused: revival.ordered
  - harkonnen revive: {forces: 1}
  - harkonnen done
  - emperor done
  - guild revive: {forces: 1}
  - expect:
      public: {queue: {done: [atreides, harkonnen, emperor], current: guild, waiting: []}}
  - guild done
  - expect:
      public:
        phase: shipment
        factions.atreides.tanks: 4
        factions.harkonnen.tanks: 4
        factions.emperor.tanks: {regular: 2, elite: 2}
        factions.guild.tanks: 3
