title: A defender's Artillery Strike leaves a tie to the aggressor, and is discarded even if nobody dies
cites:
  - artillery-strike.effect
  - artillery-strike.discard: faq-2020 p1
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11}
  decks: [base, choam-richese]
  deal:
    hands: {emperor: [shield], harkonnen: [artillery-strike, shield]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
branches:
  two shields and equal dials:
    - emperor plan: {leader: bashar, dial: 1, defense: shield}
    - harkonnen plan: {leader: feyd-rautha, dial: 1, weapon: artillery-strike, defense: shield}
    - expect:
        public: {battle.winner: emperor}
        emperor: {dead-leaders: [], spice: 7}
        harkonnen: {dead-leaders: [], hand: []}
  two shields and a higher dial:
    - emperor plan: {leader: hasimir-fenring, dial: 1, defense: shield}
    - harkonnen plan: {leader: umman-kudu, dial: 2, weapon: artillery-strike, defense: shield}
    - expect:
        public: {battle.winner: harkonnen}
        emperor: {dead-leaders: []}
        harkonnen: {dead-leaders: [], hand: [shield]}
  only its player is shielded:
    - emperor plan: {leader: hasimir-fenring}
    - harkonnen plan: {leader: umman-kudu, dial: 1, weapon: artillery-strike, defense: shield}
    - expect:
        emperor: {dead-leaders: [hasimir-fenring]}
        harkonnen: {dead-leaders: [], hand: [shield], spice: 10}
  nobody is shielded:
    - emperor plan: {leader: caid, dial: 1}
    - harkonnen plan: {leader: feyd-rautha, weapon: artillery-strike}
    - expect:
        public: {battle.winner: emperor}
        emperor: {dead-leaders: [caid], spice: 7}
        harkonnen: {dead-leaders: [feyd-rautha], spice: 10}
