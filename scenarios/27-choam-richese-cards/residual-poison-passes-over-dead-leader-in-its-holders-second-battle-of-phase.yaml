title: Residual Poison passes over a dead leader, in its holder's second battle of the phase
cites:
  - residual-poison.available
  - residual-poison.kill
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {emperor: [chaumas]}
    blind: [any]
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: residual-poison, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: arrakeen}
  - emperor move: {forces: 2, from: arrakeen, to: old-gap@10}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: old-gap@10}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: old-gap, against: atreides}
  - emperor plan: {leader: caid, weapon: chaumas}
  - atreides plan: {leader: dr-wellington-yueh}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor residual-poison
  - expect:
      atreides: {dead-leaders: [dr-wellington-yueh, duncan-idaho]}
      emperor: {spice: 6}
