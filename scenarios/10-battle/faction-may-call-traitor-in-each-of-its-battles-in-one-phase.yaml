title: A faction may call a traitor in each of its battles in one phase
cites:
  - battle.traitor.call: rulebook p11
  - battle.traitor.leader-unused
  - battle.traitor.bounty: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, harkonnen: 14}
  deal:
    traitors: {harkonnen: [duncan-idaho, guild-rep, dr-wellington-yueh, staban-tuek]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 2, from: arrakeen, to: carthag}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: tueks-sietch}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: dr-wellington-yueh}
  - harkonnen plan: {leader: feyd-rautha}
  - harkonnen call-traitor
  - guild fight: {in: tueks-sietch, against: harkonnen}
  - guild plan: {leader: staban-tuek}
  - harkonnen plan: {leader: feyd-rautha}
  - harkonnen call-traitor
  - expect:  # 8 + 1 + 5
      public: {battle.winner: harkonnen, battle.traitors: [staban-tuek]}
      harkonnen: {spice: 14, traitors: [duncan-idaho, guild-rep, dr-wellington-yueh, staban-tuek]}
