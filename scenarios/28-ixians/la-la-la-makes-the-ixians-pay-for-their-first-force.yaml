title: After La La La the first Cyborg costs 3 and the first Suboid 2
cites:
  - ixians.revival: ix-tleilaxu p9
  - choam.worthless.la-la-la: choam-richese p7
start:
  game: [basic, advanced]
  factions: {ixians: 8, choam: 11}
  deal:
    hands: {choam: [la-la-la]}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians move: {forces: {regular: 3, elite: 3}, from: hidden-mobile-stronghold, to: cielago-north@2}  # in the path of the next storm
  - until: {turn: 2, phase: revival, faction: ixians}
  - choam la-la-la: ixians
branches:
  a Cyborg:
    - ixians revive: {forces: {elite: 1}}
    - expect: {ixians: {spice: 7}}
  a Suboid:
    - ixians revive: {forces: 1}
    - expect: {ixians: {spice: 8}}
