title: The limit is one move without Hajr and two with it
cites:
  - card.hajr: faq-2020 p8
  - movement.one-group: rulebook p9
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
  deal:
    hands: {atreides: [hajr]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: old-gap@10}
branches:
  the card stays in hand:
    - atreides move: {forces: 1, from: arrakeen, to: rim-wall-west}
      refused: movement.one-group
      without: [card.hajr]
  the card is played:
    - atreides hajr
    - atreides move: {forces: 1, from: arrakeen, to: rim-wall-west}
    - atreides move: {forces: 1, from: arrakeen, to: basin}
      refused: card.hajr
