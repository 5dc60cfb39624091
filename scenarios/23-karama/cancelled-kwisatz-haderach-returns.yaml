title: A cancelled Kwisatz Haderach is back in the next battle, in any territory, and losses still count
cites:
  - karama.cancel.kwisatz-haderach: faq-2020 p7
from: ../openings/kwisatz-haderach-is-active.yaml
deal:
  hands: {guild: [karama], atreides: [cheap-hero]}
steps:
  - atreides ship: {forces: 2, to: pasty-mesa@5}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: pasty-mesa@5}
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 1, from: tueks-sietch, to: pasty-mesa@5}
  - until: battle
  - atreides fight: {in: pasty-mesa, against: guild}
  - guild karama: {cancel: kwisatz-haderach}
  - atreides plan: {leader: cheap-hero, kwisatz-haderach: true}
    refused: karama.cancel.kwisatz-haderach
  - atreides plan: {leader: thufir-hawat, dial: 0.5}
  - guild plan: {leader: guild-rep}
  - expect:
      atreides: {battle-losses: 8, kwisatz-haderach: active}
branches:
  the same territory:
    - atreides fight: {in: pasty-mesa, against: harkonnen}
    - atreides plan: {leader: thufir-hawat, kwisatz-haderach: true}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        public: {battle.winner: atreides}
  another territory:
    - atreides fight: {in: carthag, against: harkonnen}
    - atreides plan: {leader: lady-jessica, kwisatz-haderach: true}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        public: {battle.winner: atreides}
