title: Two factions fight only where both have forces, whichever of them is the aggressor
cites:
  - battle.required: rulebook p10
start:
  game: [basic, advanced]
  factions: {atreides: 2, guild: 11}
steps:
  - until: storm
  - atreides dial: 0
branches:
  the Atreides choose:
    - guild dial: 0  # sector 1
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: arrakeen}
    - until: battle
    - fight: {in: tueks-sietch, between: [atreides, guild]}
      refused: battle.required
    - fight: {in: arrakeen, between: [guild, atreides]}
    - expect:
        public: {battle: {in: arrakeen, aggressor: atreides}}
  the Guild chooses:
    - guild dial: 5  # sector 6
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: arrakeen}
    - until: battle
    - fight: {in: tueks-sietch, between: [atreides, guild]}
      refused: battle.required
    - fight: {in: arrakeen, between: [guild, atreides]}
    - expect:
        public: {battle: {in: arrakeen, aggressor: guild}}
