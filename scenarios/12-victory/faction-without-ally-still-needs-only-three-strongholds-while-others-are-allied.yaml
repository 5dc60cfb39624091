title: A faction without an ally still needs only three strongholds while others are allied
cites:
  - victory.solo: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, guild: 14}
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: guild
  - guild ally: emperor
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: habbanya-sietch}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: game-over
  - expect:
      public: {turn: 2, winners: [atreides], victory: strongholds}
