title: The first force that the Bene Gesserit revive is free and the second is not
cites:
  - bene-gesserit.start: rulebook p18
  - revival.free: rulebook p9
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, emperor: 11}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: cielago-north@2}
  - bene-gesserit move: {forces: 1, from: polar-sink, to: cielago-north@2}  # the next storm kills both
  - until: {turn: 2, phase: revival, faction: bene-gesserit}
  - bene-gesserit revive: {forces: 1}
  - expect:
      bene-gesserit: {spice: 3, tanks: 1}
  - bene-gesserit revive: {forces: 1}
  - expect:
      bene-gesserit: {spice: 1, tanks: 0}
