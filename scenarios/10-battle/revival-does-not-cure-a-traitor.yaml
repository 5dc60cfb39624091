title: A traitor card is as good against a leader killed by a weapon and revived as against one who never died
cites:
  - revival.leader-still-traitor: rulebook p9
  - battle.traitor.call: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11}
  deal:
    traitors: {atreides: [staban-tuek]}
    hands: {atreides: [chaumas], guild: [tleilaxu-ghola]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: duncan-idaho, weapon: chaumas}
  - guild plan: {leader: staban-tuek}
branches:
  he has never died:
    - atreides call-traitor
    - until: collection
      applies: [battle.traitor.call]
      without: [revival.leader-still-traitor]
    - expect:
        public: {battle: {winner: atreides, traitors: [staban-tuek]}}
  he is poisoned and revived first:
    - until: {turn: 2, phase: shipment, faction: guild}
    - guild tleilaxu-ghola: {leader: staban-tuek}
    - guild ship: {forces: 2, to: tueks-sietch}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: tueks-sietch, against: guild}
    - atreides plan: {leader: duncan-idaho}
    - guild plan: {leader: staban-tuek}
    - atreides call-traitor
    - until: collection
      applies: [revival.leader-still-traitor]
    - expect:
        public: {battle: {winner: atreides, traitors: [staban-tuek]}}
