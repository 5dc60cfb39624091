title: Artillery Strike against a Shield is no explosion, while a Lasgun against its player's Shield is one
cites:
  - artillery-strike.effect
  - card.lasgun.explosion
start:
  game: basic
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {emperor: [artillery-strike], harkonnen: [lasgun, shield]}
    treachery: [shield]
steps:
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: caid, weapon: artillery-strike, defense: shield}
branches:
  shields alone:
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
    - expect:
        public: {battle.winner: emperor, board.carthag: {emperor: 2, harkonnen: 0}}
  a lasgun:
    - harkonnen plan: {leader: feyd-rautha, weapon: lasgun}
    - expect:
        public: {battle.winner: none, board.carthag: {emperor: 0, harkonnen: 0}}
