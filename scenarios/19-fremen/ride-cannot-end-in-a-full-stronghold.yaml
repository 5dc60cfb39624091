title: A ride cannot end in a stronghold that two other factions hold
cites:
  - fremen.worm-ride.limits: faq-2020 p5
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, fremen: 14}
  rulings: {ally-separation: later-mover}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud, the-great-flat, old-gap, shai-hulud]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: rim-wall-west}
  - until: {turn: 2, prompt: nexus}
  - emperor ally: atreides
  - atreides ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor move: {forces: 1, from: rim-wall-west, to: arrakeen}
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: the-great-flat}
  - until: {turn: 3, prompt: nexus}
  - emperor done
  - atreides done
  - fremen done
  - fremen ride: {forces: 3, from: the-great-flat, to: arrakeen}
    refused: fremen.worm-ride.limits
  - fremen ride: {forces: 3, from: the-great-flat, to: carthag}
  - expect:
      public: {board.arrakeen: {atreides: 10, emperor: 1}, board.carthag.fremen: 3}
