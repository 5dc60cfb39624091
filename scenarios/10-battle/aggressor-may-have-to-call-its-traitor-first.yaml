title: With the ruling aggressor-first, the defender hears the aggressor's call before it decides, and has the last word
cites:
  - battle.traitor.call: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, emperor: 14}
  rulings: {traitor-call-order: aggressor-first}
  deal:
    traitors: {atreides: [staban-tuek], guild: [gurney-halleck]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: gurney-halleck}
  - guild plan: {leader: staban-tuek}
branches:
  the defender answers a call:
    - atreides call-traitor
    - until: {prompt: call-traitor}
    - expect:
        guild: {battle.traitors: [staban-tuek], dead-leaders: []}
        public: {battle.traitors: [staban-tuek]}
    - guild call-traitor
    - expect:
        public: {battle: {winner: none, traitors: [staban-tuek, gurney-halleck]}, board.tueks-sietch: {atreides: 0, guild: 0}}
  the defender lets it stand:
    - atreides call-traitor
    - expect:
        public: {battle: {winner: atreides, traitors: [staban-tuek]}}
  the aggressor cannot answer a call:
    - guild call-traitor
    - atreides call-traitor:
      refused: battle.traitor.call
    - expect:
        public: {battle: {winner: guild, traitors: [gurney-halleck]}, board.tueks-sietch: {atreides: 0, guild: 5}}
