title: A promised shipment lapses when a rival fills the stronghold or the Guild stops it, and its maker may end its turn
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: advanced
  factions: {harkonnen: 8, emperor: 11, guild: 14}
  deal:
    hands: {harkonnen: [truthtrance], guild: [karama]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen truthtrance: {ask: emperor, whether: {will-ship-to: tueks-sietch}}
  - emperor answer: yes
branches:
  the stronghold is filled:
    - harkonnen ship: {forces: 1, to: tueks-sietch}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - expect:
        public: {board.arrakeen.emperor: 1}
  the shipment is stopped:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
      refused: card.truthtrance.binding
    - emperor ship: {forces: 1, to: tueks-sietch}
    - guild special-karama: emperor
    - emperor done
    - expect:
        emperor: {spice: 10, board.tueks-sietch.emperor: 0}
