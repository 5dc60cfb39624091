title: Stronghold income goes to whoever is there after the battles, under the storm and in the last turn too
cites:
  - collection.stronghold-income: rulebook p13
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, guild: 14}
  turns: 1
steps:
  - until: storm
  - guild dial: 0
branches:
  Arrakeen under the storm:
    - emperor dial: 9
    - until: game-over
    - expect:
        atreides: {spice: 12}
        guild: {spice: 6}
  the sietch under the storm:
    - emperor dial: 4
    - until: game-over
    - expect:
        atreides: {spice: 12}
        guild: {spice: 6}
  a city just won:
    - emperor dial: 0
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: {elite: 1}, to: arrakeen}
    - until: {prompt: fight}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: hasimir-fenring}
    - atreides plan: {leader: dr-wellington-yueh}
    - until: game-over
    - expect:
        emperor: {spice: 11}
        atreides: {spice: 10}
  a city left empty by its winner:
    - emperor dial: 0
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {prompt: fight}
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: hasimir-fenring, dial: 0.5}
    - atreides plan: {leader: dr-wellington-yueh}
    - until: game-over
    - expect:
        emperor: {spice: 9}
        atreides: {spice: 10}
  two cities:
    - emperor dial: 0
    - until: {phase: shipment, faction: atreides}
    - atreides move: {forces: 5, from: arrakeen, to: carthag}
    - until: game-over
    - expect:
        atreides: {spice: 14}
  a city and the sietch:
    - emperor dial: 0
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: carthag}
    - until: game-over
    - expect:  # 5 - 1 + 2 + 1
        guild: {spice: 7}
