title: An explosion raises the question of earlier leaders only where a battle has left one in the territory
cites:
  - card.lasgun.explosion
  - card.lasgun.explosion-territory: rulebook p22
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {harkonnen: [lasgun, shield]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: pasty-mesa@5}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: pasty-mesa@6}
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 4, from: tueks-sietch, to: pasty-mesa@5}
  - until: {phase: battle, faction: atreides}
branches:
  in the first battle there:
    - atreides fight: {in: pasty-mesa, against: harkonnen}
    - atreides plan: {leader: duncan-idaho}
    - harkonnen plan: {leader: umman-kudu, weapon: lasgun, defense: shield}
    - until: collection
      applies: [card.lasgun.explosion]
      without: [explosion-earlier-leaders, mirror-weapon.copies, stone-burner.traitor-first]
    - expect:
        public: {board.pasty-mesa: {atreides: 0, harkonnen: 0, guild: 0}}
  in the second:
    - atreides fight: {in: pasty-mesa, against: guild}
    - atreides plan: {leader: thufir-hawat}
    - guild plan: {leader: guild-rep}
    - atreides fight: {in: pasty-mesa, against: harkonnen}
    - atreides plan: {leader: duncan-idaho}
    - harkonnen plan: {leader: umman-kudu, weapon: lasgun, defense: shield}
    - until: collection
      applies: [card.lasgun.explosion, explosion-earlier-leaders]
    - expect:
        atreides: {dead-leaders: [duncan-idaho]}
        guild: {dead-leaders: []}
