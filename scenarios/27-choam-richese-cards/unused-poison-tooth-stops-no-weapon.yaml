title: An unused Poison Tooth stops no weapon, and a winner who kept it may use it in the next battle
cites:
  - poison-tooth.effect
  - poison-tooth.discard: faq-2020 p1
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, harkonnen: 14}
  decks: [base, choam-richese]
  deal:
    hands: {emperor: [poison-tooth], atreides: [crysknife]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: arrakeen}
  - emperor move: {forces: 2, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar, dial: 1, weapon: poison-tooth}
  - atreides plan: {leader: dr-wellington-yueh, weapon: crysknife}
  - expect:
      public: {battle.winner: emperor}
      emperor: {dead-leaders: [bashar], hand: [poison-tooth]}
      atreides: {dead-leaders: []}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: caid, weapon: poison-tooth}
  - harkonnen plan: {leader: feyd-rautha}
  - emperor poison-tooth
  - expect:
      public: {battle.winner: emperor}
      emperor: {dead-leaders: [bashar, caid], hand: []}
      harkonnen: {dead-leaders: [feyd-rautha]}
