title: No advisor lands beside Fremen or a cross-shipment
cites:
  - bene-gesserit.spiritual-advisor.triggers: rulebook p18
start:
  game: advanced
  factions: {fremen: 8, guild: 11, bene-gesserit: 14}
branches:
  Fremen reserves:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 2, to: the-great-flat}
    - bene-gesserit accompany: the-great-flat
      refused: bene-gesserit.spiritual-advisor.triggers
  Fremen reserves in the Polar Sink:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 2, to: polar-sink}
    - bene-gesserit accompany: polar-sink
      refused: bene-gesserit.spiritual-advisor.triggers
  a cross-shipment to sand:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, from: tueks-sietch, to: basin}
    - bene-gesserit accompany: basin
      refused: bene-gesserit.spiritual-advisor.triggers
