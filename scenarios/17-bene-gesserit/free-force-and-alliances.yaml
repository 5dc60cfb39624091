title: The free force follows an ally's shipment, and that of the Guild's ally, but not its cross-shipment
cites:
  - bene-gesserit.spiritual-advisor: rulebook p18
  - bene-gesserit.spiritual-advisor.triggers: rulebook p18
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11, bene-gesserit: 14}
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
branches:
  their own ally:
    - atreides ally: bene-gesserit
    - bene-gesserit ally: atreides
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - bene-gesserit accompany: polar-sink
    - expect:
        bene-gesserit: {board.polar-sink.bene-gesserit: 2, spice: 5}
  the Guild's ally:
    - atreides ally: guild
    - guild ally: atreides
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, to: habbanya-sietch}
    - bene-gesserit accompany: polar-sink
    - expect:
        bene-gesserit: {board.polar-sink.bene-gesserit: 2, spice: 5}
  a cross-shipment by the Guild's ally:
    - atreides ally: guild
    - guild ally: atreides
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 2, from: arrakeen, to: habbanya-sietch}
    - bene-gesserit accompany: polar-sink
      refused: bene-gesserit.spiritual-advisor.triggers
  their own, at the Guild's rate:
    - bene-gesserit ally: guild
    - guild ally: bene-gesserit
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: habbanya-sietch}
    - bene-gesserit accompany: polar-sink
      refused: bene-gesserit.spiritual-advisor.triggers
