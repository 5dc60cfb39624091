title: Two turns after the blast the storm still kills in Arrakeen, Carthag and the Imperial Basin, the player's own forces included
cites:
  - card.family-atomics.exposure: rulebook p22
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {atreides: [family-atomics], guild: [weather-control]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@10}
  - until: {turn: 2, prompt: storm-cards}
  - atreides family-atomics
  - until: {turn: 4, prompt: storm-cards}
  - guild weather-control: 10
  - expect:
      atreides: {tanks: 10}
      harkonnen: {tanks: 10}
      guild: {tanks: 0}
