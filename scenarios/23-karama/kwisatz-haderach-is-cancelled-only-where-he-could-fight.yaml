title: The Kwisatz Haderach can be cancelled only in an Atreides battle, and only while he lives
cites:
  - karama.cancel.kwisatz-haderach: faq-2020 p7
  - karama.cancel: faq-2020 p7
from: ../openings/kwisatz-haderach-is-active.yaml
deal:
  hands: {atreides: [shield], harkonnen: [karama, lasgun]}
branches:
  in their own battle:
    - atreides ship: {forces: 1, to: tueks-sietch}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: tueks-sietch, against: guild}
    - harkonnen karama: {cancel: kwisatz-haderach}
    - atreides plan: {leader: duncan-idaho, kwisatz-haderach: true}
      refused: karama.cancel.kwisatz-haderach
  in a battle of others:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: tueks-sietch}
    - until: {phase: battle, faction: harkonnen}
    - harkonnen fight: {in: tueks-sietch, against: guild}
    - harkonnen karama: {cancel: kwisatz-haderach}
      refused: karama.cancel
  after his death:
    - atreides ship: {forces: 1, to: tueks-sietch}
    - atreides move: {forces: 1, from: arrakeen, to: carthag}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: carthag, against: harkonnen}
    - atreides plan: {leader: duncan-idaho, defense: shield, kwisatz-haderach: true}
    - harkonnen plan: {leader: umman-kudu, weapon: lasgun}
    - atreides fight: {in: tueks-sietch, against: guild}
    - expect:
        atreides: {kwisatz-haderach: dead}
    - harkonnen karama: {cancel: kwisatz-haderach}
      refused: karama.cancel
