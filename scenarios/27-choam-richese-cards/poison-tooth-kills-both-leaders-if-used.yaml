title: Poison Tooth, if its player uses it after the reveal, kills both leaders through a Snooper and is discarded
cites:
  - poison-tooth.effect
  - poison-tooth.discard: faq-2020 p1
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
  decks: [base, choam-richese]
  deal:
    hands: {emperor: [poison-tooth], atreides: [snooper]}
    treachery: [snooper]
steps:
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}  # 10 - 1 - 2 = 7 spice
  - emperor plan: {leader: hasimir-fenring, weapon: poison-tooth, defense: snooper}
branches:
  used:
    - atreides plan: {leader: duncan-idaho, defense: snooper}
    - emperor poison-tooth
    - expect:
        public: {battle.winner: emperor}
        emperor: {dead-leaders: [hasimir-fenring], hand: [snooper], spice: 15}  # 7 + 6 + 2
        atreides: {dead-leaders: [duncan-idaho]}
  not used, it kills nobody and the winner keeps it:
    - atreides plan: {leader: duncan-idaho}
    - expect:
        public: {battle.winner: emperor}
        emperor: {dead-leaders: [], hand: [poison-tooth, snooper], spice: 7}
        atreides: {dead-leaders: []}
  not used by the opponent:
    - atreides plan: {leader: duncan-idaho}
    - atreides poison-tooth:
      refused: poison-tooth.effect
