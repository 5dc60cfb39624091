title: A Cheap Hero serves one battle, and a second copy may serve the next
cites:
  - card.cheap-hero: rulebook p10
  - battle.leader-required: rulebook p10
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, atreides: 11, guild: 14}
  deal:
    hands: {harkonnen: [cheap-hero, cheap-hero]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: tueks-sietch}
  - harkonnen move: {forces: 2, from: carthag, to: arrakeen}
  - until: {prompt: fight}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: cheap-hero, dial: 1}
  - guild plan: {leader: guild-rep}
  - harkonnen fight: {in: arrakeen, against: atreides}
  - harkonnen plan: {leader: cheap-hero, dial: 1}
  - atreides plan: {leader: dr-wellington-yueh}
  - expect:
      public: {battle.winner: harkonnen, discards.size: 2}
      harkonnen: {hand: [], dead-leaders: []}
