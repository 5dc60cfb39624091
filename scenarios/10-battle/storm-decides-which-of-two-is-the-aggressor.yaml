title: Of two factions in one territory, the one that the storm reaches first is the aggressor, and wins the tie
cites:
  - battle.aggressor: rulebook p10
  - battle.tie
start:
  game: [basic, advanced]
  factions: {atreides: 2, guild: 11}
steps:
  - until: storm
  - atreides dial: 0
branches:
  the storm stops before the Atreides:
    - guild dial: 0  # sector 1
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: arrakeen}
    - until: battle
    - fight: {in: arrakeen, between: [atreides, guild]}
      applies: battle.aggressor
    - expect:
        public: {battle.aggressor: atreides}
    - atreides plan: {leader: duncan-idaho}  # strength 2
    - guild plan: {leader: soo-soo-sook}  # strength 2
    - expect:
        public: {battle.winner: atreides, board.arrakeen: {atreides: 10, guild: 0}}
  the storm stops before the Guild:
    - guild dial: 3  # sector 4
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: arrakeen}
    - until: battle
    - fight: {in: arrakeen, between: [atreides, guild]}
      applies: battle.aggressor
    - expect:
        public: {battle.aggressor: guild}
    - atreides plan: {leader: duncan-idaho}
    - guild plan: {leader: soo-soo-sook}
    - expect:
        public: {battle.winner: guild, board.arrakeen: {atreides: 0, guild: 1}}
