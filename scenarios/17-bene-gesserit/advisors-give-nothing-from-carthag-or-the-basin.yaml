title: Advisors in Carthag give no ornithopters, and those next to the Shield Wall no Family Atomics
cites:
  - bene-gesserit.advisors.no-benefits: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, harkonnen: 14}
  deal:
    hands: {bene-gesserit: [family-atomics]}
    spice: [red-chasm, sihaya-ridge]
steps:
  - until: forces
  - bene-gesserit place: {carthag: 1}
  - until: {phase: shipment, faction: emperor}
branches:
  their own move:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit move: {forces: 1, from: carthag, to: polar-sink}
      refused: [movement.on-foot, bene-gesserit.advisors.no-benefits]
  next to the Wall:
    - emperor ship: {forces: 1, to: imperial-basin@9}
    - bene-gesserit accompany: imperial-basin@9
    - until: {turn: 2, phase: storm}
    - bene-gesserit family-atomics:
      refused: [bene-gesserit.advisors.no-benefits, card.family-atomics.condition]
  a fighter's rate stays two:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: red-chasm}
    - until: mentat
    - expect:
        bene-gesserit: {spice: 5, board.red-chasm.spice: 6}
  with fighters in a city:
    - emperor ship: {forces: 1, to: red-chasm}
    - bene-gesserit accompany: red-chasm
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: arrakeen}
    - until: mentat
    # 5 - 1 + 2 for Arrakeen.
    - expect:
        bene-gesserit: {spice: 6, board.red-chasm.spice: 6}
