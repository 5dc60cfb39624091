title: The Kwisatz Haderach is revived for two spice while other leaders live, and fights that turn
cites:
  - atreides.kwisatz-haderach.revival: rulebook p17
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {atreides: [shield], harkonnen: [chaumas], guild: [lasgun]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: tueks-sietch}
  - atreides move: {forces: 7, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: dr-wellington-yueh}
  - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: duncan-idaho, defense: shield, kwisatz-haderach: true}
  - guild plan: {leader: guild-rep, weapon: lasgun}
  - until: {turn: 2, phase: revival, faction: atreides}
  - expect:
      atreides: {kwisatz-haderach: dead, spice: 11}  # 10 - 1 + 2 for Arrakeen
  - atreides revive: {leader: duncan-idaho}
    refused: revival.leader-eligibility
  - atreides revive: {leader: kwisatz-haderach}
  - expect:
      atreides: {kwisatz-haderach: active, spice: 9, dead-leaders: [dr-wellington-yueh, duncan-idaho]}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: thufir-hawat, kwisatz-haderach: true}
  - harkonnen plan: {leader: feyd-rautha}
  - expect:
      public: {battle.winner: atreides}
