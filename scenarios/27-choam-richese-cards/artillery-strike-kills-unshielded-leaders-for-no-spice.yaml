title: Artillery Strike kills each leader without a Shield, leaves the dials to decide, and pays nothing
cites:
  - artillery-strike.effect
  - artillery-strike.discard: faq-2020 p1
start:
  game: basic
  factions: {emperor: 8, atreides: 11, choam: 14}
  deal:
    hands: {emperor: [artillery-strike], atreides: [shield]}
    treachery: [shield, snooper, chaumas]
steps:
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - atreides pass
  - choam pass
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}  # the Emperor has 10 - 1 + 2 - 3 = 8
branches:
  no shields:
    - emperor plan: {leader: bashar, dial: 2, weapon: artillery-strike}
    - atreides plan: {leader: thufir-hawat, dial: 1, defense: snooper}
    - expect:
        public: {battle.winner: emperor}
        emperor: {dead-leaders: [bashar], hand: [shield], spice: 8}
        atreides: {dead-leaders: [thufir-hawat]}
  the opponent's shielded leader adds nothing:
    - emperor plan: {leader: bashar, dial: 2, weapon: artillery-strike}
    - atreides plan: {leader: thufir-hawat, dial: 1, defense: shield}
    - expect:
        public: {battle.winner: emperor}
        emperor: {dead-leaders: [bashar], spice: 8}
        atreides: {dead-leaders: []}
  its player's shielded leader adds nothing:
    - emperor plan: {leader: hasimir-fenring, dial: 1, weapon: artillery-strike, defense: shield}
    - atreides plan: {leader: duncan-idaho, dial: 2}
    - expect:
        public: {battle.winner: atreides}
        emperor: {dead-leaders: [], hand: []}
        atreides: {dead-leaders: [duncan-idaho], spice: 8}
  a leader killed by poison earns nothing either:
    - emperor plan: {leader: hasimir-fenring, dial: 1, weapon: artillery-strike, defense: shield}
    - atreides plan: {leader: duncan-idaho, dial: 2, weapon: chaumas, defense: shield}
    - expect:
        emperor: {dead-leaders: [hasimir-fenring]}
        atreides: {dead-leaders: [], spice: 8}
