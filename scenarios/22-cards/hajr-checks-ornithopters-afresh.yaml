title: Hajr's move has ornithopters only if a city is held as it begins
cites:
  - card.hajr: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11}
  deal:
    hands: {atreides: [hajr]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 10, from: arrakeen, to: imperial-basin@10}
branches:
  the city was left:
    - atreides hajr
    - atreides move: {forces: 10, from: imperial-basin@10, to: pasty-mesa@8}
      refused: movement.on-foot
    - atreides move: {forces: 10, from: imperial-basin@10, to: shield-wall@9}
  a city has just been entered:
    - until: {turn: 2, phase: shipment, faction: atreides}
    - atreides move: {forces: 1, from: imperial-basin@10, to: carthag}
    - atreides hajr
    - atreides move: {forces: 9, from: imperial-basin@10, to: red-chasm}
    - expect:
        public: {board.red-chasm.atreides: 9}
