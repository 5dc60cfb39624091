title: An answer about a shipment binds this turn while it can be kept
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {atreides: [truthtrance]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides truthtrance: {ask: emperor, whether: {will-ship-to: carthag}}
branches:
  it will:
    - emperor answer: yes
    - until: {phase: shipment, faction: emperor}
    - emperor done:
      refused: card.truthtrance.binding
    - emperor ship: {forces: 1, to: arrakeen}
      refused: card.truthtrance.binding
    - emperor ship: {forces: 1, to: carthag}
    - emperor done
  it will not, until next turn:
    - emperor answer: no
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}
      refused: card.truthtrance.binding
    - until: {turn: 2, phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: carthag}
    - expect:
        public: {board.carthag.emperor: 1}
  the stronghold fills and the promise lapses:
    - emperor answer: yes
    - atreides ship: {forces: 1, to: carthag}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: polar-sink}
    - expect:
        public: {board.polar-sink.emperor: 1}
