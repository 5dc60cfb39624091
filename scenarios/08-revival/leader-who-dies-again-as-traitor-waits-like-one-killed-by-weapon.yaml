title: A leader who dies again as a traitor waits like one killed by a weapon
cites:
  - revival.leader-dead-again: rulebook p9
  - revival.leader-still-traitor: rulebook p9
from: ../openings/emperor-has-five-dead-leaders.yaml
deal:
  traitors: {harkonnen: [bashar]}
steps:
  - until: {phase: revival, faction: emperor}
  - emperor revive: {leader: bashar}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {prompt: fight}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: umman-kudu}
  - harkonnen call-traitor
  - until: {turn: 5, prompt: bid, faction: atreides}
  - atreides bid: 6
  - until: {turn: 5, phase: revival, faction: emperor}
  - emperor revive: {leader: bashar}
    refused: revival.leader-dead-again
  - emperor revive: {leader: caid}
  - until: {turn: 6, phase: revival, faction: emperor}
  - emperor revive: {leader: bashar}
    refused: revival.leader-dead-again
