title: Going last changes nothing for an ally who was already the later of the two
cites:
  - alliance.separation-basic: rulebook p12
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
  - atreides bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: false-wall-east@5}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 2, to: false-wall-east@8}
  - until: {turn: 2, prompt: nexus}
  - emperor ally: atreides
  - atreides ally: emperor
  - until: {turn: 3, phase: shipment, faction: emperor}
  - atreides juice-of-sapho: {mode: last, scope: shipment}
  - emperor done
  - richese done
  - atreides done:
    applies: [alliance.separation-basic]
    without: [juice-of-sapho.allies-actual-order]
  - expect:
      public: {board.false-wall-east: {emperor: 1, atreides: 0}, factions.atreides.tanks: 2}
