title: A Karama against a Worthless effect also bars one that CHOAM had declared and not yet had
cites:
  - choam.karama.treachery: choam-richese p12
start:
  game: basic
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [kulon], atreides: [karama]}
    treachery: [baliset]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: carthag}
  - choam kulon
  - until: {prompt: cancel-choam-treachery}
  - choam baliset: {against: atreides, in: carthag}
  - atreides karama: {cancel: choam-treachery}
  - expect:
      choam: {hand: [kulon, baliset]}
