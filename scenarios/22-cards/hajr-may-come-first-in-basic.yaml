title: In the Basic game Hajr may be played before the normal move
cites:
  - card.hajr: faq-2020 p8
start:
  game: basic
  factions: {guild: 8, emperor: 11}
  deal:
    hands: {guild: [hajr]}
steps:
  - until: {phase: shipment, faction: guild}
  - guild hajr
  - guild move: {forces: 2, from: tueks-sietch, to: pasty-mesa@5}
  - guild move: {forces: 2, from: pasty-mesa@5, to: shield-wall@8}
  - expect:
      public: {board.shield-wall.guild: 2}
