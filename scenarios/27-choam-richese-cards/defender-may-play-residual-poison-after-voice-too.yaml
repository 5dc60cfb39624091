title: A defender may play Residual Poison, after the Voice too, and the victim pays no later winner
cites:
  - residual-poison.kill
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, emperor: 11, richese: 14}
  deal:
    blind: [wanna-yueh]
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: residual-poison, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: carthag}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: bene-gesserit}
  - bene-gesserit fight: {in: carthag, against: emperor}
branches:
  the poisoner loses:
    - emperor residual-poison
    - bene-gesserit plan: {leader: alia}
    - emperor plan: {leader: bashar}
    - expect:
        bene-gesserit: {dead-leaders: [wanna-yueh], spice: 3}
        emperor: {dead-leaders: [], spice: 7}
        public: {battle.winner: bene-gesserit}
  after the voice:
    - bene-gesserit voice: {must-not: poison-weapon}
    - emperor residual-poison
    - bene-gesserit plan: {leader: alia}
    - emperor plan: {leader: hasimir-fenring}
    - expect:
        bene-gesserit: {dead-leaders: [wanna-yueh]}
        emperor: {spice: 7}
        public: {battle.winner: emperor}
