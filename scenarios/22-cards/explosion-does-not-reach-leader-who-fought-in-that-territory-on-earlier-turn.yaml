title: An explosion does not reach a leader who fought in that territory on an earlier turn
cites:
  - card.lasgun.explosion
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {atreides: [lasgun], harkonnen: [shield]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {prompt: fight}
  - harkonnen fight: {in: carthag, against: emperor}
  - harkonnen plan: {leader: feyd-rautha}
  - emperor plan: {leader: bashar}
  - until: {turn: 2, phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: duncan-idaho, weapon: lasgun}
  - harkonnen plan: {leader: umman-kudu, defense: shield}
  - expect:
      public: {battle.winner: none}
      atreides: {dead-leaders: [duncan-idaho]}
      harkonnen: {dead-leaders: [umman-kudu]}
      emperor: {dead-leaders: []}
