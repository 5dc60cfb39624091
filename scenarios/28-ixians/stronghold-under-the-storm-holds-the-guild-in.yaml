title: The Guild cannot lift its forces out of the stronghold while it is in the storm
cites:
  - mobile-stronghold.under-storm
start:
  game: [basic, advanced]
  factions: {ixians: 8, guild: 11}
  deal:
    storm: [2]  # as two idle dials do
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: cielago-north@3
  - until: {phase: shipment, faction: ixians}
  - ixians move: {forces: {regular: 3, elite: 3}, from: hidden-mobile-stronghold, to: polar-sink}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 2, to: cielago-north@3}
  - guild move: {forces: 2, from: cielago-north@3, to: hidden-mobile-stronghold}
  - until: {turn: 2, phase: shipment, faction: guild}
  - guild ship: {forces: 2, from: hidden-mobile-stronghold, to: carthag}
    refused: mobile-stronghold.under-storm
  - guild ship: {forces: 2, from: hidden-mobile-stronghold, to: reserves}
    refused: mobile-stronghold.under-storm
