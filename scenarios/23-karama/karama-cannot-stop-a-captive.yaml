title: A Karama cannot stop a captive from leading, nor anyone's own traitor
cites:
  - karama.immune.advantages: faq-2020 p7
from: ../openings/harkonnen-hold-staban-tuek.yaml
deal:
  hands: {emperor: [karama], guild: [karama]}
  traitors: {emperor: [feyd-rautha], harkonnen: [bashar]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}
  - until: battle
  - harkonnen fight: {in: tueks-sietch, against: emperor}
branches:
  a captive:
    - harkonnen plan: {leader: staban-tuek}
    - emperor karama: {cancel: capture}
      refused: [karama.immune.advantages, karama.cancel]
    - emperor plan: {leader: caid}
    - emperor karama: {cancel: capture}
      refused: [karama.immune.advantages, karama.cancel]
    - expect:
        public: {battle.winner: harkonnen}
  the Emperor's traitor:
    - harkonnen plan: {leader: feyd-rautha}
    - emperor plan: {leader: caid}
    - emperor call-traitor
    - guild karama: {cancel: ally-traitor}
      refused: [karama.immune.advantages, karama.cancel]
    - expect:
        public: {battle.winner: emperor}
  the Harkonnen's traitor:
    - harkonnen plan: {leader: umman-kudu}
    - emperor plan: {leader: bashar}
    - harkonnen call-traitor
    - guild karama: {cancel: ally-traitor}
      refused: [karama.immune.advantages, karama.cancel]
    - expect:
        public: {battle.winner: harkonnen}
