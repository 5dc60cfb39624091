title: In the Basic game no move ends with the ally on rock, on foot or by Hajr, and the storm between them is no excuse
cites:
  - alliance.no-ending-together: rulebook p12
start:
  game: basic
  factions: {emperor: 11, guild: 14, atreides: 17}
  deal:
    spice: [broken-land, shai-hulud]
    hands: {guild: [hajr]}
steps:
  - until: storm
  - emperor dial: 3
  - atreides dial: 0
  - until: {turn: 2, prompt: nexus}
  - emperor ally: guild
  - guild ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: pasty-mesa@8}
  - until: {phase: shipment, faction: guild}
  - expect:
      public: {storm: 6}
  - guild move: {forces: 2, from: tueks-sietch, to: pasty-mesa@5}
    refused: alliance.no-ending-together
  - guild move: {forces: 2, from: tueks-sietch, to: false-wall-south@5}
  - guild hajr
  - guild move: {forces: 2, from: false-wall-south@5, to: pasty-mesa@5}
    refused: alliance.no-ending-together
