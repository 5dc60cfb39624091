title: Until the Nexus is over the Fremen may promise a shipment that only an alliance with the Guild allows
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: basic
  factions: {atreides: 8, fremen: 11, guild: 14}
  deal:
    hands: {atreides: [truthtrance]}
    spice: [red-chasm, shai-hulud, old-gap]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides truthtrance: {ask: fremen, whether: {will-ship-to: arrakeen}}
  - fremen answer: yes
branches:
  they ally, and the promise binds:
    - fremen ally: guild
    - guild ally: fremen
    - until: {phase: shipment, faction: fremen}
    - fremen done:
      refused: card.truthtrance.binding
    - fremen ship: {forces: 1, to: arrakeen}
    - expect:
        public: {board.arrakeen.fremen: 1}
  nobody allies, and the promise lapses:
    - until: {phase: shipment, faction: fremen}
    - fremen done
    - expect:
        public: {queue.done: [atreides, fremen]}
