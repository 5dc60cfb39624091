title: The Kwisatz Haderach guards its leader and dies with it in an explosion, unless a traitor averts that or it is not in the plan
cites:
  - atreides.kwisatz-haderach.death: rulebook p17
  - atreides.kwisatz-haderach.loyalty: rulebook p17
from: ../openings/kwisatz-haderach-is-active.yaml
deal:
  hands: {atreides: [shield], harkonnen: [lasgun]}
  traitors: {atreides: [umman-kudu], harkonnen: [duncan-idaho]}
steps:
  - atreides ship: {forces: 2, to: tueks-sietch}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  the opponent's Lasgun:
    - atreides plan: {leader: duncan-idaho, defense: shield, kwisatz-haderach: true}
    - harkonnen plan: {leader: feyd-rautha, weapon: lasgun}
    - harkonnen call-traitor:
      refused: atreides.kwisatz-haderach.loyalty
    - expect:
        atreides: {kwisatz-haderach: dead}
  a traitor averts it:
    - atreides plan: {leader: duncan-idaho, defense: shield, kwisatz-haderach: true}
    - harkonnen plan: {leader: umman-kudu, weapon: lasgun}
    - atreides call-traitor
    - expect:
        atreides: {kwisatz-haderach: active, battle.winner: atreides}
  out of the plan it neither guards nor dies:
    - atreides plan: {leader: duncan-idaho, defense: shield}
    - harkonnen plan: {leader: feyd-rautha, weapon: lasgun}
    - harkonnen call-traitor
    - expect:
        atreides: {kwisatz-haderach: active, battle.winner: harkonnen}
