title: The ally who goes last by the card is the one that must leave a shared territory
cites:
  - juice-of-sapho.allies-actual-order
start:
  game: basic
  factions: {emperor: 14, atreides: 17, richese: 2}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: {prompt: dial}
  - atreides dial: 6
  - richese dial: 0  # the storm, in sector 7, keeps the two apart
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: false-wall-east@5}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: false-wall-east@8}
  - until: {turn: 2, prompt: nexus}
  - emperor ally: atreides
  - atreides ally: emperor
  - until: {turn: 3, phase: shipment, faction: emperor}
branches:
  in storm order:
    - emperor done
    - atreides done
    - richese done
    - expect:
        public: {board.false-wall-east: {emperor: 1, atreides: 0}, factions.atreides.tanks: 2}
  the earlier ally goes last:
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - atreides done
    - richese done
    - emperor done
    - expect:
        public: {board.false-wall-east: {emperor: 0, atreides: 2}, factions.emperor.tanks: 1}
