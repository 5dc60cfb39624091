title: Under cancellable and whole-phase a stopped ride leaves no worm of that phase any riders
cites:
  - karama.cancel: faq-2020 p7
start:
  game: basic
  factions: {fremen: 8, emperor: 11}
  rulings: {karama-unlisted-advantages: cancellable, karama-duration: whole-phase}
  deal:
    hands: {emperor: [karama]}
    spice: [funeral-plain, shai-hulud, shai-hulud]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: funeral-plain}
  - until: {turn: 2, prompt: nexus}
  - until: {prompt: ride}
  - fremen ride: {forces: 3, from: funeral-plain, to: carthag}
  - emperor karama: {cancel: worm-ride}
  - fremen ride: {forces: 3, from: funeral-plain, to: arrakeen}
    refused: [karama.cancel, fremen.worm-ride]
