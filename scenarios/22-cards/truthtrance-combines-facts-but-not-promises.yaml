title: Facts may be combined in one question, while a promise is asked alone
cites:
  - card.truthtrance: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
  deal:
    hands: {atreides: [truthtrance], emperor: [shield]}
steps:
  - until: {phase: shipment, faction: atreides}
branches:
  a promise beside a fact:
    - atreides truthtrance: {ask: emperor, whether: {all: [{holds: shield}, {will-ship-to: carthag}]}}
      refused: card.truthtrance
  a promise under not:
    - atreides truthtrance: {ask: emperor, whether: {not: {will-ship-to: carthag}}}
      refused: card.truthtrance
  facts within facts:
    - atreides truthtrance: {ask: emperor, whether: {all: [{holds: shield}, {not: {any: [{holds: lasgun}, {spice-at-least: 11}]}}]}}
    # A lie about facts breaks no promise, and has nothing to do with charity.
    - emperor answer: no
      refused: card.truthtrance
      without: [card.truthtrance.binding, charity-order.truthtrance]
    - emperor answer: yes
    - expect:
        public: {truthtrance: {asker: atreides, asked: emperor, answer: yes}}
