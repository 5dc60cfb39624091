title: Three turns after the blast the storm still kills in Arrakeen, Carthag and the Imperial Basin, the player's own forces included
cites:
  - card.family-atomics.exposure: rulebook p22
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {atreides: [family-atomics]}
    storm: [2, 2, 2, 2]  # as far as idle dials move it
steps:
  - until: storm
  - atreides dial: 2
  - guild dial: 0  # the storm starts in sector 3
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@10}
  - until: {turn: 2, prompt: storm-cards}
  - atreides family-atomics
  - until: {turn: 5, phase: spice-blow}  # 3 + 2 + 2 + 2 + 2 = 11, by way of Tuek's Sietch
  - expect:
      atreides: {tanks: 10}
      harkonnen: {tanks: 10}
      guild: {tanks: 0}
