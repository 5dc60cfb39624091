title: A cancel aimed at the ride of Fremen whom the worm has spared is refused under the immunity
cites:
  - karama.immune.unlisted
start:
  game: basic
  factions: {fremen: 8, emperor: 11}
  deal:
    hands: {emperor: [karama]}
    spice: [funeral-plain, shai-hulud]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: funeral-plain}
  - until: {turn: 2, prompt: nexus}
  - fremen done
  - emperor done
  - fremen ride: {forces: 3, from: funeral-plain, to: carthag}
  - emperor karama: {cancel: worm-immunity}
    refused: karama.immune.unlisted
  - emperor karama: {cancel: fremen-movement}
    refused: karama.immune.unlisted
