title: In the Advanced game the later ally who goes first by the card loses its own forces
cites:
  - juice-of-sapho.allies-actual-order
start:
  game: advanced
  factions: {emperor: 14, atreides: 17, richese: 2}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {prompt: dial}
  - atreides dial: 6
  - richese dial: 0
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - atreides bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: false-wall-east@5}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: false-wall-east@9}
  - until: {turn: 2, prompt: nexus}
  - emperor ally: atreides
  - atreides ally: emperor
  - until: {turn: 2, phase: shipment, faction: emperor}
  - atreides juice-of-sapho: {mode: first, scope: shipment}
  - atreides done
  - emperor done
  - expect:
      public: {board.false-wall-east: {emperor: 1, atreides: 0}}
      atreides: {tanks: 2}
