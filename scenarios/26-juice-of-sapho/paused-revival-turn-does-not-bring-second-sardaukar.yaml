title: A paused Revival turn does not bring a second Sardaukar
cites:
  - juice-of-sapho.own-turn-suspended
  - juice-of-sapho.revival: revised-2.3 p7
  - revival.starred-limit: faq-2020 p2
from: ../openings/sapho-is-bought-in-the-advanced-game.yaml
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {elite: 2}, to: sietch-tabr}
  - until: {phase: battle, faction: fremen}
  - fremen fight: {in: sietch-tabr, against: emperor}
  - fremen plan: {leader: stilgar}
  - emperor plan: {leader: bashar}
  - until: {turn: 2, phase: revival, faction: emperor}
  - emperor revive: {forces: {elite: 1}}
  - emperor juice-of-sapho: {mode: last, scope: revival}
  - atreides done
  - emperor revive: {forces: {elite: 1}}
    refused: revival.starred-limit
  - expect:
      emperor: {tanks: {elite: 1}, spice: 7}
