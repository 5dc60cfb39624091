title: Without a city a Cyborg collects up to 3 spice and a Suboid up to 2
cites:
  - ixians.cyborgs.collection: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {ixians: 8, guild: 11}
  deal:
    spice: [the-great-flat]  # 10
steps:
  - until: {phase: shipment, faction: ixians}
branches:
  two Cyborgs:
    - ixians ship: {forces: {elite: 2}, to: the-great-flat}
    - until: mentat
    - expect: {ixians: {spice: 12, board.the-great-flat.spice: 4}}  # 10 - 4 + 6
  two Suboids:
    - ixians ship: {forces: 2, to: the-great-flat}
    - until: mentat
    - expect: {ixians: {spice: 10, board.the-great-flat.spice: 6}}
  a Cyborg does not raise the rate of the Suboids beside it:
    - ixians ship: {forces: {regular: 2, elite: 1}, to: the-great-flat}
    - until: mentat
    - expect: {ixians: {spice: 11, board.the-great-flat.spice: 3}}  # 10 - 6 + 7
  no more than lies there:
    - ixians ship: {forces: {elite: 4}, to: the-great-flat}
    - until: mentat
    - expect: {ixians: {spice: 12, board.the-great-flat.spice: 0}}  # 10 - 8 + 10
