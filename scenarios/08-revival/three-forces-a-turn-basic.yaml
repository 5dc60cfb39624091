title: Free and paid revivals together stop at three a turn (Basic)
cites:
  - revival.force-limit: rulebook p9
  - revival.to-reserves: rulebook p9
from: ../openings/four-factions-have-forces-in-the-tanks-basic.yaml
steps:
  - until: {phase: revival, faction: atreides}
  - atreides revive: {forces: 4}
    refused: revival.force-limit
branches:
  all at once:
    - atreides revive: {forces: 3}
    - atreides revive: {forces: 1}
      refused: revival.force-limit
    - expect:
        atreides: {tanks: 4, reserves: 13, spice: 8, board.arrakeen.atreides: 3, board.old-gap.atreides: 0}
  in parts:
    - atreides revive: {forces: 2}
    - atreides revive: {forces: 2}
      refused: revival.force-limit
    - atreides revive: {forces: 1}
    - expect:
        atreides: {tanks: 4, reserves: 13, spice: 8}
  three more next turn:
    - atreides revive: {forces: 3}
    - until: {turn: 3, phase: revival, faction: atreides}
    - atreides revive: {forces: 3}
    - expect:
        atreides: {tanks: 1, reserves: 16, spice: 6}  # 2 paid each turn
  nothing is saved up:
    - until: {turn: 3, phase: revival, faction: atreides}
    - expect:
        atreides: {tanks: 7}
    - atreides revive: {forces: 4}
      refused: revival.force-limit
