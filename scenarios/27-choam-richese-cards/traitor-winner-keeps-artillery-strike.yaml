title: Artillery Strike is discarded by a winner, unless the win was by a traitor
cites:
  - artillery-strike.discard: faq-2020 p1
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, choam: 14}
  deal:
    hands: {emperor: [artillery-strike]}
    traitors: {emperor: [thufir-hawat]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar, weapon: artillery-strike}
  - atreides plan: {leader: thufir-hawat}
branches:
  an ordinary win:
    - expect:
        public: {battle.winner: emperor, discards.treachery: artillery-strike}
        emperor: {hand: []}
  a win by a traitor:
    - emperor call-traitor
    - expect:
        public: {battle.winner: emperor}
        emperor: {hand: [artillery-strike], dead-leaders: []}
