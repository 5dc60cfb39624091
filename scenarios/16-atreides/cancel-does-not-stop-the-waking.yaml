title: A Karama against the Kwisatz Haderach does not stop that battle's losses from waking it
cites:
  - atreides.kwisatz-haderach.activation: rulebook p17
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {harkonnen: [karama, kulon]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 7, from: arrakeen, to: carthag}
  - until: battle
  - atreides fight: {in: carthag, against: harkonnen}
  - harkonnen karama: {cancel: kwisatz-haderach}
  - atreides plan: {leader: dr-wellington-yueh}
  - harkonnen plan: {leader: feyd-rautha}
  - expect:
      atreides: {battle-losses: 7, kwisatz-haderach: active}
  - until: {turn: 2, phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: tueks-sietch}
  - until: battle
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: gurney-halleck, kwisatz-haderach: true}
  - guild plan: {leader: staban-tuek}
  - expect:
      public: {battle.winner: atreides}
