title: The order of traitor calls is in question only when both sides call
cites:
  - battle.traitor.call: rulebook p11
  - battle.traitor.both: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11}
  deal:
    traitors: {atreides: [staban-tuek], guild: [gurney-halleck]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: tueks-sietch}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: gurney-halleck}
branches:
  both call:
    - guild plan: {leader: staban-tuek}
    - atreides call-traitor
    - guild call-traitor
    - until: collection
      applies: [battle.traitor.both, traitor-call-order]
    - expect:
        public: {battle.winner: none}
  only one side can call:
    - guild plan: {leader: esmar-tuek}
    - guild call-traitor
    - until: collection
      without: [traitor-call-order]
    - expect:
        public: {battle.winner: guild}
