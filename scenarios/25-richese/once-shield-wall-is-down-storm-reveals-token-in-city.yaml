title: Once the Shield Wall is down the storm reveals a token in a city
cites:
  - richese.no-field.storm-worm: revised-2.3 p34
  - card.family-atomics.exposure: rulebook p22
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11, guild: 14}
  deal:
    hands: {guild: [family-atomics]}
    storm: [2, 2]  # as far as idle dials move it
steps:
  - until: storm
  - richese dial: 6
  - guild dial: 0  # the storm starts in sector 7
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: carthag}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: pasty-mesa@8}
  - until: {turn: 2, prompt: storm-cards}
  - guild family-atomics
  - until: {turn: 3, phase: spice-blow}  # 7 + 2 + 2 = 11, Carthag's sector
  - expect:
      richese: {tanks: 3, reserves: 17, no-field: none}
