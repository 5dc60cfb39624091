title: A faction that has promised a shipment cannot bid its fare, nor bribe it away behind a standing bid
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11}
  deal:
    hands: {atreides: [shield], harkonnen: [truthtrance]}
steps:
  - until: {prompt: bid, faction: atreides}
  - harkonnen truthtrance: {ask: atreides, whether: {will-ship-to: polar-sink}}
  - atreides answer: yes  # the fare is 2 of their 10
branches:
  one bid:
    - atreides bid: 9
      refused: card.truthtrance.binding
    - atreides bid: 8
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: polar-sink}
    - expect:
        atreides: {spice: 0}
  a bid and a bribe:
    - atreides bid: 5
    - atreides bribe: {to: harkonnen, spice: 4}
      refused: card.truthtrance.binding
    - atreides bribe: {to: harkonnen, spice: 3}
  a bid that is beaten frees its spice:
    - atreides bid: 5
    - harkonnen bid: 6
    - atreides bribe: {to: harkonnen, spice: 8}
    - expect:
        atreides: {spice: 2}
