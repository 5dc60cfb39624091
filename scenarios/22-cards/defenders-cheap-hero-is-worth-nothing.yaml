title: A defender's Cheap Hero is worth nothing, carries both cards and is the only copy discarded
cites:
  - card.cheap-hero: rulebook p10
  - battle.total
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {atreides: [chaumas], harkonnen: [cheap-hero, cheap-hero]}
    treachery: [snooper, any, any, crysknife]
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  a dial of 1 ties with Yueh:
    - atreides plan: {leader: dr-wellington-yueh}
    - harkonnen plan: {leader: cheap-hero, dial: 1}
    - expect:
        public: {battle.winner: atreides, discards.size: 1}
        harkonnen: {hand: [cheap-hero, snooper, crysknife]}
        atreides: {spice: 10}
  a dial of 2 beats him:
    - atreides plan: {leader: dr-wellington-yueh}
    - harkonnen plan: {leader: cheap-hero, dial: 2}
    - expect:
        public: {battle.winner: harkonnen, discards.size: 1}
        harkonnen: {hand: [cheap-hero, snooper, crysknife]}
  it wins with both cards:
    - atreides plan: {leader: thufir-hawat, weapon: chaumas}
    - harkonnen plan: {leader: cheap-hero, dial: 1, weapon: crysknife, defense: snooper}
    - expect:
        public: {battle.winner: harkonnen}
        harkonnen: {hand: [cheap-hero, snooper, crysknife], spice: 14}
  it loses with both cards:
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: cheap-hero, weapon: crysknife, defense: snooper}
    - expect:
        public: {battle.winner: atreides, discards.size: 3}
        harkonnen: {hand: [cheap-hero]}
  it is poisoned and wins:
    - atreides plan: {leader: dr-wellington-yueh, weapon: chaumas}
    - harkonnen plan: {leader: cheap-hero, dial: 2}
    - expect:
        public: {battle.winner: harkonnen}
        harkonnen: {spice: 9, dead-leaders: [], hand: [cheap-hero, snooper, crysknife]}
  it is poisoned and loses:
    - atreides plan: {leader: dr-wellington-yueh, weapon: chaumas}
    - harkonnen plan: {leader: cheap-hero}
    - expect:
        public: {battle.winner: atreides}
        atreides: {spice: 10}
        harkonnen: {dead-leaders: [], hand: [cheap-hero, snooper, crysknife]}
  it is no defense:
    - harkonnen plan: {leader: feyd-rautha, defense: cheap-hero}
      refused: [battle.card-slots, card.cheap-hero]
