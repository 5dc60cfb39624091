title: A combatant's Semuta Drug takes what its opponent discards, and not what it loses itself
cites:
  - semuta-drug.take
  - semuta-drug.effect-stands
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {emperor: [shield], harkonnen: [cheap-hero, kulon]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
branches:
  the loser's cheap hero:
    - emperor plan: {leader: caid}
    - harkonnen plan: {leader: cheap-hero}
    - emperor semuta-drug: cheap-hero
    - expect:
        emperor: {hand: [shield, cheap-hero]}
        public: {battle.winner: emperor}
  a card that the winner gives up:
    - emperor plan: {leader: bashar}
    - harkonnen plan: {leader: feyd-rautha, weapon: kulon}
    - harkonnen discard: [kulon]
    - emperor semuta-drug: kulon
    - expect:
        emperor: {hand: [shield, kulon]}
        harkonnen: {hand: [cheap-hero]}
  its own shield:
    - emperor plan: {leader: bashar, defense: shield}
    - harkonnen plan: {leader: feyd-rautha}
    - emperor semuta-drug: shield
      refused: semuta-drug.take
