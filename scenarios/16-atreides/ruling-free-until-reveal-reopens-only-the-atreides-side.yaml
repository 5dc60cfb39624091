title: Under free-until-reveal a late special Karama reopens the plan of the Atreides' ally, unless that plan is the one seen
cites:
  - atreides.special-karama: rulebook p14
start:
  game: advanced
  factions: {emperor: 8, guild: 11, atreides: 14}
  rulings: {prebattle-sequence: free-until-reveal}
  deal:
    hands: {atreides: [karama]}
    spice: [red-chasm, old-gap, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
branches:
  the ally's opponent is seen:
    - emperor ally: atreides
    - atreides ally: emperor
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: tueks-sietch}
    - until: battle
    - emperor fight: {in: tueks-sietch, against: guild}
    - emperor plan: {leader: bashar}
    - guild plan: {leader: staban-tuek}
    - atreides special-karama: {see: guild}
    - expect:
        atreides: {battle.plans.guild.leader: staban-tuek, prompt: {name: plan, factions: [emperor]}}
        guild: {battle.plans.emperor.leader: hidden}
        public: {battle.watched: guild}
    - emperor plan: {leader: hasimir-fenring}
    - expect:
        public: {battle.winner: emperor}
  the ally is seen:
    - emperor ally: atreides
    - atreides ally: emperor
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: tueks-sietch}
    - until: battle
    - emperor fight: {in: tueks-sietch, against: guild}
    - emperor plan: {leader: bashar}
    - expect: {public: {battle.watched: none}}
    - atreides special-karama: {see: emperor}
    - expect:
        public: {battle.watched: emperor}
        atreides: {battle.plans.emperor.leader: bashar, prompt: {name: plan, factions: [guild]}}
