title: In the Basic game all are asked at once and may revive in any order
cites:
  - revival.unordered: rulebook p9
from: ../openings/four-factions-have-forces-in-the-tanks-basic.yaml
steps:
  - until: {phase: revival, faction: guild}
  - expect:
      public: {prompt: {name: revival, factions: [atreides, harkonnen, emperor, guild]}, queue: none}
  - guild revive: {forces: 1}
  - harkonnen revive: {forces: 2}
  - guild revive: {forces: 1}
  - guild done
  - atreides revive: {forces: 1}
  - expect:
      public:
        prompt.factions: [atreides, harkonnen, emperor]
        factions.guild.tanks: 2
        factions.harkonnen.tanks: 3
        factions.atreides.tanks: 6
  - guild revive: {forces: 1}
    refused: game.out-of-turn
  - emperor done
  - atreides done
  - harkonnen done
  - expect:
      public: {phase: shipment, factions.emperor.tanks: 4}
