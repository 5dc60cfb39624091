title: The Tleilaxu are paid 3 for each Cyborg, and all forces under a raised limit may be Cyborgs
cites:
  - ixians.revival: ix-tleilaxu p9
  - ixians.revival.no-cyborg-limit: ix-tleilaxu p9
  - tleilaxu.revival.payments: ix-tleilaxu p7
start:
  game: [basic, advanced]
  factions: {ixians: 8, tleilaxu: 11}
  deal:
    spice: [cielago-north]  # 8, in sector 3
    storm: [2]
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {elite: 2}, to: cielago-north@3}
  - ixians move: {forces: {elite: 3}, from: hidden-mobile-stronghold, to: cielago-north@3}
  - until: {turn: 2, phase: revival, faction: ixians}
  - expect: {ixians: {spice: 14, tanks: {elite: 5}}}  # 10 - 4 + 8, and then the storm came
branches:
  three:
    - ixians revive: {forces: {elite: 3}}
    - expect: {ixians: {spice: 8}, tleilaxu: {spice: 12}}  # 5 + 6, and 1 for the free revival
  five:
    - tleilaxu raise-limit: ixians
    - ixians revive: {forces: {elite: 5}}
    - expect: {ixians: {spice: 2, tanks: 0}, tleilaxu: {spice: 18}}
