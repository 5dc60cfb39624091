title: With 2 spice the Ixians can pay for a Suboid but not for a Cyborg
cites:
  - ixians.revival: ix-tleilaxu p9
start:
  game: [basic, advanced]
  factions: {ixians: 8, guild: 11}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {regular: 2, elite: 2}, to: cielago-north@2}  # in the path of the next storm
  - until: {turn: 2, phase: revival, faction: ixians}
  - ixians revive: {forces: {elite: 1}}
  - ixians revive: {forces: {elite: 1}}
    refused: ixians.revival
  - ixians revive: {forces: 1}
  - expect: {ixians: {spice: 0, tanks: {regular: 1, elite: 1}}}
