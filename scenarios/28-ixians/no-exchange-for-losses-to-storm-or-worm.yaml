title: No Suboid is exchanged for a Cyborg lost to the storm or a worm
cites:
  - ixians.suboids.replace-limits
start:
  game: [basic, advanced]
  factions: {ixians: 8, atreides: 11, guild: 14}
  deal:
    spice: [red-chasm, shai-hulud, old-gap, shai-hulud]  # a worm in Red Chasm on turn 2 in either game
    storm: [2]
steps:
  - until: {phase: shipment, faction: ixians}
branches:
  the storm, with Suboids left in the territory:
    - ixians ship: {forces: {regular: 2, elite: 1}, to: cielago-east@4}
    - ixians move: {forces: {elite: 1}, from: cielago-east@4, to: cielago-east@3}
    - until: {turn: 2, prompt: storm-cards}
    - ixians replace-cyborgs: 1
      refused: ixians.suboids.replace-limits
    - until: spice-blow
    - expect: {ixians: {tanks: {elite: 1}, board.cielago-east.ixians: 2}}
  a worm:
    - ixians ship: {forces: {regular: 1, elite: 1}, to: red-chasm}
    - until: {turn: 2, prompt: nexus}
    - ixians replace-cyborgs: 1
      refused: ixians.suboids.replace-limits
    - expect: {ixians: {tanks: {regular: 1, elite: 1}}}
