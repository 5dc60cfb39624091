title: A disclosed dial is asked again only if a Karama makes it impossible
cites:
  - atreides.prescience.reanswer
start:
  game: advanced
  factions: {atreides: 8, emperor: 11}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {elite: 2}, to: arrakeen}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: arrakeen, against: emperor}
  - atreides prescience: dial
branches:
  it has become impossible:
    - emperor disclose: 4
    - atreides karama: {cancel: sardaukar}
    - expect:
        public: {prompt: {name: disclose, factions: [emperor]}}
    - emperor disclose: 3
      refused: [atreides.prescience.reanswer, atreides.prescience, battle.advanced.dial]
    - emperor disclose: 1
    - expect:
        atreides: {battle.plans.emperor.dial: 1}
    - emperor plan: {leader: bashar, dial: 2, spice: 2}
      refused: [atreides.prescience, battle.unfixed-elements]
    - emperor plan: {leader: bashar, dial: 1}
  it is still possible:
    - emperor disclose: 2
    - atreides karama: {cancel: sardaukar}
    - expect:
        atreides: {prompt.name: plan, battle.plans.emperor.dial: 2}
