title: The Bene Gesserit may decline their charity and their free force, and still claim charity next turn
cites:
  - game.optional-advantages
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11}
steps:
  - until: {phase: charity, faction: bene-gesserit}
  - bene-gesserit done
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - emperor done
  - expect:
      bene-gesserit: {spice: 5, reserves: 19}
  - until: {turn: 2, phase: charity, faction: bene-gesserit}
  - bene-gesserit claim-charity
  - expect:
      bene-gesserit: {spice: 7}
