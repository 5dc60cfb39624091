title: A faction cannot revive more forces than it has in the tanks
cites:
  - revival.free: rulebook p9
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, emperor: 11}
  deal:
    spice: [cielago-north]
    storm: [2]
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: cielago-north@3}  # 5 - 4 + 4 collected = 5
  - until: {turn: 2, phase: revival, faction: bene-gesserit}
  - bene-gesserit revive: {forces: 3}
    refused: [revival.force-limit, components.forces]
  - bene-gesserit revive: {forces: 2}
  - expect:
      bene-gesserit: {tanks: 0, reserves: 19, spice: 3}  # one is free
