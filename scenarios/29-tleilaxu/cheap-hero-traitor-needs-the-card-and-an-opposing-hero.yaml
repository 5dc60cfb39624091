title: The Cheap Hero traitor card is not called against a leader, for one's own hero or by a side that lacks it
cites:
  - cheap-hero-traitor.call
  - battle.traitor.call: rulebook p11
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {emperor: [cheap-hero], atreides: [cheap-hero]}
    traitors: {emperor: [cheap-hero], atreides: [bashar]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
branches:
  its holder leads with a hero against a leader:
    - emperor plan: {leader: cheap-hero}
    - atreides plan: {leader: duncan-idaho}
    - emperor call-traitor:
      refused: [cheap-hero-traitor.call, battle.traitor.call]
    - atreides call-traitor:
      refused: [cheap-hero-traitor.call, battle.traitor.call]
  it need not be called:
    - emperor plan: {leader: caid}
    - atreides plan: {leader: cheap-hero, dial: 4}
    - expect:
        atreides: {battle: {winner: atreides, traitors: []}, factions.emperor.traitors: hidden}
  both sides call:
    - emperor plan: {leader: bashar}
    - atreides plan: {leader: cheap-hero}
    - emperor call-traitor
    - atreides call-traitor
    - expect:
        public: {battle: {winner: none, traitors: [bashar, cheap-hero]}, board.arrakeen: {emperor: 0, atreides: 0}}
        atreides: {spice: 10, hand: []}
