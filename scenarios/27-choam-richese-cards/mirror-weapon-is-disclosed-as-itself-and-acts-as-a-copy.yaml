title: Mirror Weapon is disclosed as itself and then acts as a copy, in an explosion too
cites:
  - mirror-weapon.identity
  - mirror-weapon.copies
  - card.lasgun.explosion
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {emperor: [shield], atreides: [lasgun]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: mirror-weapon, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - atreides prescience: weapon
  - emperor disclose: mirror-weapon
    applies: [mirror-weapon.identity]
  - atreides plan: {leader: thufir-hawat, weapon: lasgun}
branches:
  two Lasguns kill both leaders:
    - emperor plan: {leader: bashar, weapon: mirror-weapon}
    - until: collection
      applies: [mirror-weapon.copies]
    - expect:
        emperor: {battle.winner: emperor, dead-leaders: [bashar]}  # a tie at 0
        atreides: {dead-leaders: [thufir-hawat]}
  two Lasguns meet a Shield:
    - emperor plan: {leader: bashar, weapon: mirror-weapon, defense: shield}
    - until: collection
      applies: [mirror-weapon.copies, card.lasgun.explosion]
    - expect:
        public: {battle.winner: none, board.arrakeen: {emperor: 0, atreides: 0}}
