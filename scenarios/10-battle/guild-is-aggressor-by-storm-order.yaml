title: The Guild is the aggressor by storm order, whenever it took its shipment turn
cites:
  - battle.aggressor: rulebook p10
  - battle.tie
start:
  game: advanced
  factions: {emperor: 8, guild: 11}
steps:
  - until: shipment
  - guild take-turn
  - guild ship: {forces: 2, to: habbanya-sietch}
  - guild done
  - emperor ship: {forces: 2, to: habbanya-sietch}
  - until: {prompt: fight}
  - guild fight: {in: habbanya-sietch, against: emperor}
    refused: battle.aggressor
  - emperor fight: {in: habbanya-sietch, against: guild}
  - emperor plan: {leader: caid}
  - guild plan: {leader: esmar-tuek}
  - expect:
      public: {battle.winner: emperor}
