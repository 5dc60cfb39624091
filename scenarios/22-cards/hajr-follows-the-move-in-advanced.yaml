title: In the Advanced game Hajr is played only after the normal move
cites:
  - card.hajr: faq-2020 p8
start:
  game: advanced
  factions: {guild: 8, emperor: 11}
  deal:
    hands: {guild: [hajr]}
steps:
  - until: {phase: shipment, faction: guild}
  - guild hajr:
    refused: card.hajr
  - guild move: {forces: 2, from: tueks-sietch, to: pasty-mesa@5}
  - guild hajr
  - expect:
      guild: {hand: []}
