title: Advisors in Carthag give fighters elsewhere neither the better rate nor ornithopters
cites:
  - bene-gesserit.advisors.no-benefits: rulebook p18
start:
  game: advanced
  factions: {bene-gesserit: 8, harkonnen: 11, emperor: 14}
  deal:
    spice: [red-chasm]
steps:
  - until: forces
  - bene-gesserit place: {carthag: 1}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: red-chasm}
  - bene-gesserit move: {forces: 2, from: red-chasm, to: shield-wall@8}
    refused: bene-gesserit.advisors.no-benefits
  - until: mentat
  - expect:
      bene-gesserit: {spice: 5}  # 5 - 4 + 2 x 2
