title: Under before-battle-only lone advisors are fighters in time to play Family Atomics, and moves-only lets no Karama hold them
cites:
  - bene-gesserit.advisors.alone: faq-2020 p4
  - card.family-atomics.condition: rulebook p22
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, bene-gesserit: 14}
  rulings: {advisors-alone-timing: before-battle-only, lone-advisors-other-causes: moves-only}
  deal:
    hands: {bene-gesserit: [family-atomics], emperor: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: gara-kulon}
  - bene-gesserit accompany: gara-kulon
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: gara-kulon}
  - until: battle
  - emperor fight: {in: gara-kulon, against: harkonnen}
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: feyd-rautha, dial: 0.5}
  - until: {turn: 2, phase: storm}
  - emperor karama: {cancel: advisor-flip}
    refused: [karama.cancel, bene-gesserit.advisors.alone.other-causes]
  - bene-gesserit family-atomics
  - expect:
      public: {shield-wall: destroyed, board.gara-kulon.bene-gesserit: 1}
