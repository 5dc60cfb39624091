title: The aggressor is the earliest faction in storm order that has a battle, whoever came to whom
cites:
  - battle.aggressor: rulebook p10
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, emperor: 14}
steps:
  - until: storm
  - atreides dial: 0
branches:
  the Guild comes before the intruder:
    - emperor dial: 0
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: tueks-sietch}
    - until: {prompt: fight}
    - emperor fight: {in: tueks-sietch, against: guild}
      refused: battle.aggressor
    - guild fight: {in: tueks-sietch, against: emperor}
    - expect:
        public: {order: [atreides, guild, emperor], battle: {in: tueks-sietch, aggressor: guild}}
  the storm puts the intruder first:
    - emperor dial: 11  # sector 12
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: tueks-sietch}
    - until: {prompt: fight}
    - guild fight: {in: tueks-sietch, against: emperor}
      refused: battle.aggressor
    - emperor fight: {in: tueks-sietch, against: guild}
    - expect:
        public: {order: [emperor, atreides, guild], battle: {in: tueks-sietch, aggressor: emperor}}
