title: Three strongholds win at a table of six for whichever faction holds them
cites:
  - victory.solo: rulebook p11
  - game.length
start:
  game: [basic, advanced]
  factions: {atreides: 2, bene-gesserit: 5, emperor: 8, fremen: 11, guild: 14, harkonnen: 17}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 10, from: arrakeen, to: rim-wall-west}
  - until: {turn: 2, phase: storm}
branches:
  the Harkonnen:
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: habbanya-sietch}
    - harkonnen move: {forces: 1, from: carthag, to: arrakeen}
    - until: game-over
    - expect:
        public: {winners: [harkonnen], victory: strongholds}
  the Guild:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: habbanya-sietch}
    - until: {turn: 3, phase: shipment, faction: guild}
    - guild ship: {forces: 1, to: arrakeen}
    - until: game-over
    - expect:
        public: {winners: [guild], victory: strongholds}
  the Fremen:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 2, to: polar-sink}
    - fremen move: {forces: 2, from: polar-sink, to: arrakeen}
    - until: {turn: 3, phase: shipment, faction: fremen}
    - fremen ship: {forces: 1, to: false-wall-west@17}
    - fremen move: {forces: 1, from: false-wall-west@17, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [fremen], victory: strongholds}
  the Bene Gesserit:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: habbanya-sietch}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 10, from: carthag, to: polar-sink}
    - until: {turn: 3, phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: arrakeen}
    - bene-gesserit move: {forces: 1, from: arrakeen, to: carthag}
    - until: game-over
    - expect:
        public: {winners: [bene-gesserit], victory: strongholds}
