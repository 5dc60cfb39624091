title: A Harkonnen call for the ally and the opponent's own call ruin both sides, and cancelling the first leaves the second
cites:
  - harkonnen.ally.traitor: rulebook p17
  - karama.cancel.ally-traitor: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, atreides: 14}
  deal:
    hands: {atreides: [karama]}
    traitors: {harkonnen: [thufir-hawat], atreides: [caid]}
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]  # a Nexus on turn 2 of either game
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: harkonnen
  - harkonnen ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: arrakeen}
  - until: {prompt: fight}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: caid, dial: 1}
  - atreides plan: {leader: thufir-hawat}
  - harkonnen call-traitor
  - atreides call-traitor
branches:
  both stand:
    - expect:
        public: {battle.winner: none, board.arrakeen: {emperor: 0, atreides: 0}}
  the Harkonnen's is cancelled:
    - atreides karama: {cancel: ally-traitor}
    - expect:
        public: {battle.winner: atreides, battle.traitors: [caid], board.arrakeen: {emperor: 0, atreides: 10}}
