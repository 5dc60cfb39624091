title: Under facts-only a refused question costs nothing, and one in free words may still be put
cites:
  - card.truthtrance: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
  rulings: {truthtrance-scope: facts-only}
  deal:
    hands: {atreides: [truthtrance], emperor: [shield]}
steps:
  - until: charity
  - atreides truthtrance: {ask: emperor, whether: {will-ship-to: carthag}}
    refused: [card.truthtrance, card.truthtrance.binding]
  - atreides truthtrance: {ask: emperor, text: "Did you dial 0?"}
  - emperor answer: yes
  - expect:
      atreides: {hand: [], truthtrance.answer: yes}
