title: Fremen arrivals, Guild transport and their own shipment give the Bene Gesserit no free force
cites:
  - bene-gesserit.spiritual-advisor.triggers: rulebook p18
start:
  game: [basic, advanced]
  factions: {fremen: 8, guild: 11, bene-gesserit: 14}
branches:
  Fremen reserves:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 2, to: the-great-flat}
    - bene-gesserit accompany: polar-sink
      refused: bene-gesserit.spiritual-advisor.triggers
  a cross-shipment:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, from: tueks-sietch, to: carthag}
    - bene-gesserit accompany: polar-sink
      refused: bene-gesserit.spiritual-advisor.triggers
  a return to reserves:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, from: tueks-sietch, to: reserves}
    - bene-gesserit accompany: polar-sink
      refused: bene-gesserit.spiritual-advisor.triggers
  their own shipment:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: carthag}
    - bene-gesserit accompany: polar-sink
      refused: bene-gesserit.spiritual-advisor.triggers
