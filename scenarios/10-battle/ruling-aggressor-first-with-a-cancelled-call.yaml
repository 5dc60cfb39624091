title: Under aggressor-first the Harkonnen call last for a defending ally, and a Karama can still stop that call
cites:
  - battle.traitor.call: rulebook p11
  - karama.cancel.ally-traitor: faq-2020 p7
start:
  game: advanced
  factions: {atreides: 14, harkonnen: 11, emperor: 8}
  rulings: {traitor-call-order: aggressor-first}
  deal:
    traitors: {harkonnen: [caid], emperor: [thufir-hawat]}
    hands: {emperor: [karama]}
    spice: [broken-land, old-gap, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: arrakeen}
  - until: battle
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: caid}
  - atreides plan: {leader: thufir-hawat}
branches:
  both call:
    - emperor call-traitor
    - harkonnen call-traitor
    - expect:
        public: {battle.winner: none, board.arrakeen: {emperor: 0, atreides: 0}}
  the second call is cancelled:
    - emperor call-traitor
    - harkonnen call-traitor
    - emperor karama: {cancel: ally-traitor}
    - expect:
        public: {battle.winner: emperor, board.arrakeen: {emperor: 3, atreides: 0}}
  the aggressor that declined has no second chance:
    - harkonnen call-traitor
    - emperor karama: {cancel: ally-traitor}
    - emperor call-traitor:
      refused: battle.traitor.call
    - expect:
        public: {battle.winner: atreides, factions.emperor.dead-leaders: []}
