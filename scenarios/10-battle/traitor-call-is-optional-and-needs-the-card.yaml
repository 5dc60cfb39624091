title: Only the holder of the opposing leader's card may call, and an uncalled card stays secret
cites:
  - battle.traitor.call: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, emperor: 14}
  deal:
    traitors: {atreides: [staban-tuek], guild: [lady-jessica], emperor: [duncan-idaho]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: duncan-idaho}
branches:
  before the reveal:
    - atreides call-traitor:
      refused: battle.traitor.call
  another leader is played:
    - guild plan: {leader: esmar-tuek}
    - atreides call-traitor:
      refused: battle.traitor.call
    - guild call-traitor:
      refused: battle.traitor.call
    - emperor call-traitor:
      refused: battle.traitor.call
  not called:
    - guild plan: {leader: staban-tuek}
    - expect:
        guild: {battle: {winner: guild, traitors: []}, dead-leaders: [], factions.atreides.traitors: hidden}
  called:
    - guild plan: {leader: staban-tuek}
    - atreides call-traitor
    - expect:
        public: {battle: {winner: atreides, traitors: [staban-tuek]}}
