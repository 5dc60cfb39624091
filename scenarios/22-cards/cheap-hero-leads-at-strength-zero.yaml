title: A Cheap Hero may replace a living leader, adds nothing and is discarded after a win or a defeat
cites:
  - card.cheap-hero: rulebook p10
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, emperor: 14}
  deal:
    hands: {atreides: [cheap-hero]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - guild plan: {leader: guild-rep}
branches:
  it wins a tie:
    - atreides plan: {leader: cheap-hero, dial: 1}
    - expect:
        atreides: {battle.winner: atreides, hand: [], discards: {treachery: cheap-hero, size: 1}}
  it loses:
    - atreides plan: {leader: cheap-hero}
    - expect:
        atreides: {battle.winner: guild, hand: [], dead-leaders: [], discards.size: 1}
  it is no weapon:
    - atreides plan: {leader: duncan-idaho, weapon: cheap-hero}
      refused: [battle.card-slots, card.cheap-hero]
