title: A move stays on offer when only the older of two advisors has anywhere to go
notes: >-
  Habbanya Sietch borders only Habbanya Ridge Flat. The fighter there has moved as the first of two
  groups, and an advisor that joined it would become a fighter.
cites:
  - bene-gesserit.advisors.fresh: rulebook p18
  - bene-gesserit.advisors.matching: faq-2020 p4
  - ornithopter.two-groups
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, richese: 14}
  deal:
    hands: {bene-gesserit: [shield]}
steps:
  - until: forces
  - bene-gesserit place: {false-wall-west@17: 1}  # alone, so a fighter
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: habbanya-sietch}
  - bene-gesserit accompany: habbanya-sietch
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - bene-gesserit bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: habbanya-sietch}
  - bene-gesserit accompany: habbanya-sietch
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ornithopter: two-groups
  - bene-gesserit move: {forces: 1, from: false-wall-west, to: habbanya-ridge-flat@17}
  - expect:
      bene-gesserit: {may: [move, done, bribe]}
  - bene-gesserit move: {forces: 2, from: habbanya-sietch, to: habbanya-ridge-flat@17}
    refused: bene-gesserit.advisors.fresh
  - bene-gesserit move: {forces: 1, from: habbanya-sietch, to: habbanya-ridge-flat@17}
  - expect:
      public: {board.habbanya-ridge-flat.bene-gesserit: 2, board.habbanya-sietch.bene-gesserit: {advisors: 1}}
