title: A cancelled Kwisatz Haderach stays available but cannot join that battle's plan
cites:
  - karama.cancel.kwisatz-haderach: faq-2020 p7
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {emperor: [karama]}
    traitors: {harkonnen: [thufir-hawat]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: carthag}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: arrakeen, against: emperor}
  - atreides plan: {leader: lady-jessica, dial: 3.5}  # seven forces
  - emperor plan: {leader: bashar}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  left alone:
    - atreides plan: {leader: thufir-hawat, kwisatz-haderach: true}  # 5 + 2 against 6
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        public: {battle.winner: atreides}
  cancelled:
    - emperor karama: {cancel: kwisatz-haderach}
    - atreides plan: {leader: thufir-hawat, kwisatz-haderach: true}
      refused: karama.cancel.kwisatz-haderach
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: umman-kudu}
    - harkonnen call-traitor
    - expect:
        public: {battle.winner: harkonnen}
        atreides: {kwisatz-haderach: active}
