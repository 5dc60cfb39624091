title: Under the ruling interrupt a holder who goes first may close the stronghold to which a later faction has promised to ship
cites:
  - card.truthtrance.binding: faq-2020 p8
from: ../openings/sapho-is-bought-by-the-third-of-four.yaml
rulings: {sapho-other-started-turn: interrupt}
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen truthtrance: {ask: richese, whether: {will-ship-to: sietch-tabr}}
  - richese answer: yes
  - fremen ship: {forces: 1, to: sietch-tabr}
  - emperor juice-of-sapho: {mode: first, scope: shipment}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - emperor done
  - fremen done
  - richese done
  - expect:
      public: {queue.current: atreides}
