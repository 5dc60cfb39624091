title: An advisor that came with a shipment cannot fight that turn, though an older one stands in another sector
cites:
  - bene-gesserit.advisors.fresh: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, fremen: 14, guild: 17}
  deal:
    hands: {bene-gesserit: [hajr]}
steps:
  - until: forces
  - fremen place: {false-wall-south@4: 10}
  - bene-gesserit place: {false-wall-south@4: 1}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: false-wall-south@5}
  - bene-gesserit accompany: false-wall-south@5
  - until: {phase: shipment, faction: bene-gesserit}
branches:
  the newcomer is bound:
    - bene-gesserit move: {forces: 1, from: false-wall-south@5, to: tueks-sietch, as: fighters}
      refused: bene-gesserit.advisors.fresh
  the older one is free once the newcomer has left:
    - bene-gesserit move: {forces: 1, from: false-wall-south@5, to: pasty-mesa@5}
    - bene-gesserit hajr
    - bene-gesserit move: {forces: 1, from: false-wall-south@4, to: tueks-sietch, as: fighters}
    - expect:
        public: {board.tueks-sietch.bene-gesserit: 1}
