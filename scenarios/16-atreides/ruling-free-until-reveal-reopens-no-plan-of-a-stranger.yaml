# The special Karama may follow a committed plan. Only the Atreides or their ally would then plan again.
title: Under free-until-reveal a late special Karama reopens no plan of a stranger
cites:
  - atreides.special-karama: rulebook p14
start:
  game: advanced
  factions: {emperor: 8, guild: 11, atreides: 14}
  rulings: {prebattle-sequence: free-until-reveal}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}
  - until: battle
  - emperor fight: {in: tueks-sietch, against: guild}
  - emperor plan: {leader: bashar}
branches:
  the stranger who is seen has committed:
    - atreides special-karama: {see: emperor}
    - expect:
        atreides: {battle.plans.emperor.leader: bashar, prompt: {name: plan, factions: [guild]}}
        guild: {battle.plans.emperor.leader: hidden}
  the stranger who is not seen has committed:
    - atreides special-karama: {see: guild}
    - guild plan: {leader: staban-tuek}
    - expect:
        public: {battle: {winner: guild, plans.emperor.leader: bashar}}
