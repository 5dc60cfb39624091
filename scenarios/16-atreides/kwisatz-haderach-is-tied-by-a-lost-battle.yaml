title: A battle lost with the Kwisatz Haderach, even to a Lasgun, leaves it alive and tied to that territory for the turn
cites:
  - atreides.kwisatz-haderach.one-territory: rulebook p17
  - atreides.kwisatz-haderach.death: rulebook p17
  - atreides.kwisatz-haderach.activation: rulebook p17
from: ../openings/kwisatz-haderach-is-active.yaml
deal:
  hands: {harkonnen: [lasgun, chaumas]}
steps:
  - atreides ship: {forces: 2, to: tueks-sietch}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: dr-wellington-yueh, kwisatz-haderach: true}
branches:
  its leader lives:
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        atreides: {battle.winner: harkonnen, kwisatz-haderach: active}
    - atreides fight: {in: tueks-sietch, against: guild}
    - atreides plan: {leader: thufir-hawat, kwisatz-haderach: true}
      refused: atreides.kwisatz-haderach.one-territory
  its leader is poisoned:
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
    - expect:
        atreides: {battle.winner: harkonnen, kwisatz-haderach: active}
    - atreides fight: {in: tueks-sietch, against: guild}
    - atreides plan: {leader: thufir-hawat, kwisatz-haderach: true}
      refused: atreides.kwisatz-haderach.one-territory
  its leader meets a Lasgun and no Shield:
    - harkonnen plan: {leader: feyd-rautha, weapon: lasgun}
    - expect:
        atreides: {battle.winner: harkonnen, kwisatz-haderach: active}
    - atreides fight: {in: tueks-sietch, against: guild}
    - atreides plan: {leader: thufir-hawat, kwisatz-haderach: true}
      refused: atreides.kwisatz-haderach.one-territory
