title: The aggressor goes on to its next battle after an explosion, a traitor or two traitors
cites:
  - battle.aggressor: rulebook p10
  - battle.aggressor-chooses: rulebook p10
  - battle.required: rulebook p10
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14, emperor: 17}
  deal:
    hands: {atreides: [lasgun], harkonnen: [shield]}
    traitors: {atreides: [umman-kudu], harkonnen: [dr-wellington-yueh]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: tueks-sietch}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: habbanya-sietch}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: habbanya-sietch}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  an explosion:
    - atreides plan: {leader: duncan-idaho, weapon: lasgun}
    - harkonnen plan: {leader: captain-iakin-nefud, defense: shield}
    - expect:
        public: {prompt.name: fight, prompt.factions: [atreides]}
    - harkonnen fight: {in: habbanya-sietch, against: emperor}
      refused: battle.aggressor
  it is betrayed:
    - atreides plan: {leader: dr-wellington-yueh}
    - harkonnen plan: {leader: captain-iakin-nefud}
    - harkonnen call-traitor
    - expect:
        public: {prompt.name: fight, prompt.factions: [atreides]}
    - harkonnen fight: {in: habbanya-sietch, against: emperor}
      refused: battle.aggressor
  it calls a traitor:
    - atreides plan: {leader: duncan-idaho}
    - harkonnen plan: {leader: umman-kudu}
    - atreides call-traitor
    - expect:
        public: {prompt.name: fight, prompt.factions: [atreides]}
  both call:
    - atreides plan: {leader: dr-wellington-yueh}
    - harkonnen plan: {leader: umman-kudu}
    - atreides call-traitor
    - harkonnen call-traitor
    - expect:
        public:
          prompt.name: fight
          prompt.factions: [atreides]
          factions.atreides.dead-leaders: [dr-wellington-yueh]
          factions.harkonnen.dead-leaders: [umman-kudu]
