title: The Guild's ally brings a free force when it ships from reserves, and none when it cross-ships
cites:
  - bene-gesserit.spiritual-advisor: rulebook p18
  - bene-gesserit.spiritual-advisor.triggers: rulebook p18
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, bene-gesserit: 14}
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]  # a Nexus on turn 2 of either game
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: guild
  - guild ally: atreides
  - until: {phase: shipment, faction: atreides}
branches:
  from reserves:
    - atreides ship: {forces: 2, to: carthag}
    - bene-gesserit accompany: polar-sink
    - expect:
        bene-gesserit: {board.polar-sink.bene-gesserit: 2, reserves: 18}
  across the map:
    - atreides ship: {forces: 2, from: arrakeen, to: carthag}
    - bene-gesserit accompany: polar-sink
      refused: bene-gesserit.spiritual-advisor.triggers
