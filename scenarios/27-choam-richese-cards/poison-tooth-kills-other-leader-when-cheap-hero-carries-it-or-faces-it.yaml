title: Poison Tooth kills the other leader when a Cheap Hero carries it or faces it
cites:
  - poison-tooth.effect
  - poison-tooth.discard: faq-2020 p1
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11}
  decks: [base, choam-richese]
  deal:
    hands: {emperor: [cheap-hero], harkonnen: [poison-tooth, cheap-hero]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
branches:
  carried by a hero:
    - emperor plan: {leader: caid}
    - harkonnen plan: {leader: cheap-hero, dial: 1, weapon: poison-tooth}
    - harkonnen poison-tooth
    - expect:
        emperor: {dead-leaders: [caid]}
        harkonnen: {dead-leaders: [], hand: [], spice: 13}
  against a hero:
    - emperor plan: {leader: cheap-hero}
    - harkonnen plan: {leader: beast-rabban, dial: 1, weapon: poison-tooth}
    - harkonnen poison-tooth
    - expect:
        emperor: {dead-leaders: []}
        harkonnen: {dead-leaders: [beast-rabban], hand: [cheap-hero], spice: 14}
