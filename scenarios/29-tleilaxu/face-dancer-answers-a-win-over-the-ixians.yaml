title: A Face Dancer after an Ixian defeat gives the Ixians nothing back
cites:
  - face-dancers.reveal
  - face-dancers.win-stands
start:
  game: [basic, advanced]
  factions: {ixians: 8, atreides: 11, tleilaxu: 14}
  deal:
    traitors: {atreides: [ctair-pilru]}
    face-dancers: [thufir-hawat]
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 2, elite: 1}, to: arrakeen}
  - until: {prompt: fight}
  - ixians fight: {in: arrakeen, against: atreides}
  - atreides plan: {leader: thufir-hawat}
branches:
  by strength:
    - ixians plan: {leader: cammar-pilru}
    - tleilaxu face-dance: {forces: 3}
    - expect:
        ixians: {tanks: {regular: 2, elite: 1}, dead-leaders: []}
        public: {battle.winner: atreides, board.arrakeen: {ixians: 0, atreides: 0, tleilaxu: 3}}
  by a traitor:
    - ixians plan: {leader: ctair-pilru}
    - atreides call-traitor
    - tleilaxu face-dance: {forces: 3}
    - expect:
        ixians: {tanks: {regular: 2, elite: 1}, dead-leaders: [ctair-pilru]}
        public: {battle.winner: atreides, board.arrakeen: {ixians: 0, atreides: 0, tleilaxu: 3}}
