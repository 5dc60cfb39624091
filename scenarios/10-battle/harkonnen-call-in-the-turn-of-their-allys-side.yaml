title: With the ruling aggressor-first, the Harkonnen call for their ally when that ally's side decides
cites:
  - harkonnen.ally.traitor: rulebook p17
start:
  game: basic
  factions: {emperor: 8, harkonnen: 11, atreides: 14}
  rulings: {traitor-call-order: aggressor-first}
  deal:
    traitors: {harkonnen: [thufir-hawat], atreides: [caid]}
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: harkonnen
  - harkonnen ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: arrakeen}
  - until: {prompt: fight}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: caid}
  - atreides plan: {leader: thufir-hawat}
branches:
  before the defender:
    - harkonnen call-traitor
    - until: {prompt: call-traitor}
    - expect:
        atreides: {battle.traitors: [thufir-hawat]}
    - atreides call-traitor
    - expect:
        public: {battle.winner: none, board.arrakeen: {emperor: 0, atreides: 0}}
  not after it:
    - atreides call-traitor
    - harkonnen call-traitor:
      refused: battle.traitor.call
    - expect:
        public: {battle.winner: atreides}
