title: Prescience and Truthtrance learn of Mirror Weapon, not of what it will copy
cites:
  - mirror-weapon.identity
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {emperor: [kulon], atreides: [chaumas], richese: [truthtrance]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: mirror-weapon, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
branches:
  prescience:
    - atreides prescience: weapon
    - emperor disclose: mirror-weapon
    - expect:
        atreides: {battle.plans.emperor.weapon: mirror-weapon}
    - atreides plan: {leader: thufir-hawat, weapon: chaumas}
    - emperor plan: {leader: bashar, weapon: mirror-weapon}
    - expect:
        public: {battle.plans.emperor.weapon: mirror-weapon}
        atreides: {dead-leaders: [thufir-hawat]}
  truthtrance:
    - richese truthtrance: {ask: emperor, whether: {will-play: poison-weapon}}
    - emperor answer: no
    - atreides plan: {leader: thufir-hawat, weapon: chaumas}
    - emperor plan: {leader: bashar, weapon: mirror-weapon}
    - expect:
        atreides: {dead-leaders: [thufir-hawat]}
