title: An allied faction's three strongholds do not win in the last turn either
cites:
  - victory.allied-three: rulebook p12
  - victory.last-turn-order: rulebook p16
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, guild: 14}
  turns: 2
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: habbanya-sietch}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: game-over
  - expect:
      public: {winners: [guild], victory: guild}
