title: A disclosed weapon is asked again when the opponent's Residual Poison kills the last leader who could carry it
cites:
  - atreides.prescience.reanswer
start:
  game: basic
  factions: {emperor: 8, atreides: 11, harkonnen: 14, richese: 17}
  deal:
    hands: {emperor: [stunner], atreides: [crysknife], harkonnen: [chaumas]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: residual-poison, method: silent}
  - atreides bid: 1
  - until: {turn: 1, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: captain-aramsham}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: burseg}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: caid}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - until: {turn: 3, phase: storm}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - atreides prescience: weapon
  - emperor disclose: stunner
  - atreides residual-poison
  - expect:
      public: {prompt: {name: disclose, factions: [emperor]}}
  - emperor disclose: none
  - emperor plan: {leader: none}
  - atreides plan: {leader: thufir-hawat}
  - expect:
      public: {battle.winner: atreides}
      emperor: {hand: [stunner]}
