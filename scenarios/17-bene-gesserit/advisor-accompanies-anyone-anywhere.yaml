title: An advisor accompanies anyone, to any ground, and joins advisors but not fighters
cites:
  - bene-gesserit.advisors.accompany: rulebook p18
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11, guild: 14, atreides: 17}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit bribe: {to: atreides, spice: 5}
  - until: {turn: 2, prompt: nexus}
branches:
  to advisors already there, twice:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - bene-gesserit accompany: arrakeen
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: arrakeen}
    - bene-gesserit accompany: arrakeen
    - expect:
        bene-gesserit: {board.arrakeen.bene-gesserit: {advisors: 3}, reserves: 17, spice: 0}
  the Guild, to its own sietch:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: tueks-sietch}
    - bene-gesserit accompany: tueks-sietch
    - expect:
        bene-gesserit: {board.tueks-sietch.bene-gesserit: {advisors: 1}}
  their ally:
    - bene-gesserit ally: emperor
    - emperor ally: bene-gesserit
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - bene-gesserit accompany: habbanya-sietch
    - expect:
        bene-gesserit: {board.habbanya-sietch: {bene-gesserit: {advisors: 1}, emperor: 1}}
  not to an earlier shipment's place:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: sietch-tabr}
    - bene-gesserit accompany: habbanya-sietch
      refused: [bene-gesserit.advisors.accompany, bene-gesserit.spiritual-advisor]
  not to fighters in a stronghold:
    - bene-gesserit become-fighters: arrakeen
      refused: bene-gesserit.advisors.declare-battle
    - until: charity
    - bene-gesserit become-fighters: arrakeen
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: arrakeen}
    - bene-gesserit accompany: arrakeen
      refused: [bene-gesserit.advisors.accompany, bene-gesserit.advisors.one-kind]
