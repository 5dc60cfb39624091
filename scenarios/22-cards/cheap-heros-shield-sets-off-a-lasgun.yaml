title: A Cheap Hero's Shield meets a Lasgun like a leader's
cites:
  - card.lasgun.explosion
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {atreides: [cheap-hero], harkonnen: [lasgun, hajr]}
    treachery: [shield]
steps:
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: cheap-hero, defense: shield}
  - harkonnen plan: {leader: feyd-rautha, weapon: lasgun}
  - expect:
      public: {battle.winner: none, board.carthag: {atreides: 0, harkonnen: 0}}
      harkonnen: {dead-leaders: [feyd-rautha]}
