title: With the ruling discard, a side that wins by a traitor discards its Cheap Hero and may keep its weapon
cites:
  - battle.winner-cards: rulebook p11
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11}
  rulings: {traitor-one-use-cards: discard}
  deal:
    traitors: {harkonnen: [staban-tuek]}
    hands: {harkonnen: [cheap-hero, crysknife]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: cheap-hero, weapon: crysknife, dial: 1}
  - guild plan: {leader: staban-tuek}
  - harkonnen call-traitor
branches:
  the weapon is kept:
    - expect:
        harkonnen: {hand: [crysknife], discards.size: 1, tanks: 0}
  the weapon is discarded too:
    - harkonnen discard: [crysknife]
    - expect:
        harkonnen: {hand: [], discards.size: 2}
