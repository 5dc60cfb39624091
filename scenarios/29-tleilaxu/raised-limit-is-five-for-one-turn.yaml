title: A faction whose limit the Tleilaxu raise may revive five forces that turn, at the usual price
cites:
  - tleilaxu.limit.raise: ix-tleilaxu p7
from: ../openings/tleilaxu-and-three-rivals-have-dead.yaml
steps:
  - until: {phase: revival, faction: atreides}
  - atreides revive: {forces: 4}
    refused: revival.force-limit
  - expect: {public: {factions.atreides.revival-limit: none}}
branches:
  five and no more:
    - tleilaxu raise-limit: atreides
    - expect: {public: {factions.atreides.revival-limit: 5, factions.emperor.revival-limit: none}}
    - atreides revive: {forces: 6}
      refused: [tleilaxu.limit.raise, revival.force-limit]
    - atreides revive: {forces: 5}
    - expect:
        atreides: {spice: 4, tanks: 5}
        tleilaxu: {spice: 22}  # 15 + 6 + 1
  raised after three have come back:
    - atreides revive: {forces: 3}
    - tleilaxu raise-limit: atreides
    - atreides revive: {forces: 2}
    - atreides revive: {forces: 1}
      refused: [tleilaxu.limit.raise, revival.force-limit]
    - expect: {atreides: {spice: 4, tanks: 5}}
  raised for another faction only:
    - tleilaxu raise-limit: harkonnen
    - atreides revive: {forces: 4}
      refused: revival.force-limit
  raised for two factions:
    - tleilaxu raise-limit: atreides
    - tleilaxu raise-limit: harkonnen
    - expect: {public: {factions.atreides.revival-limit: 5, factions.harkonnen.revival-limit: 5}}
    - atreides revive: {forces: 4}
    - expect: {atreides: {spice: 6, tanks: 6}}
  three again on the next turn:
    - tleilaxu raise-limit: atreides
    - until: shipment
    - expect: {public: {factions.atreides.revival-limit: none}}
    - until: {turn: 3, phase: revival, faction: atreides}
    - atreides revive: {forces: 4}
      refused: revival.force-limit
