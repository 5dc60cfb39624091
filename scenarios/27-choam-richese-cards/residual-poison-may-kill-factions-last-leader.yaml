title: Residual Poison may kill a faction's last leader, and the battle goes on without one
cites:
  - residual-poison.available
  - residual-poison.kill
start:
  game: basic
  factions: {guild: 8, atreides: 11, harkonnen: 14, richese: 17}
  deal:
    hands: {atreides: [crysknife], harkonnen: [chaumas]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: residual-poison, method: silent}
  - atreides bid: 1
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 2, to: arrakeen}
  - guild move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: guild}
  - guild fight: {in: arrakeen, against: atreides}
  - guild plan: {leader: staban-tuek}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {phase: battle, faction: guild}
  - guild fight: {in: carthag, against: harkonnen}
  - guild plan: {leader: master-bewt}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, phase: storm}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 2, to: arrakeen}
  - guild move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: guild}
  - guild fight: {in: arrakeen, against: atreides}
  - guild plan: {leader: esmar-tuek}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {phase: battle, faction: guild}
  - guild fight: {in: carthag, against: harkonnen}
  - guild plan: {leader: soo-soo-sook}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 3, phase: storm}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: guild}
  - guild fight: {in: arrakeen, against: atreides}
  - atreides residual-poison
  - guild plan: {dial: 1}
  - atreides plan: {leader: duncan-idaho}
  - expect:
      guild: {leaders: []}
      public: {battle.winner: atreides}
