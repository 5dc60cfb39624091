title: With Jubba Cloak cancelled, the forces die and the card stays in hand
cites:
  - choam.karama.treachery: choam-richese p12
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11}
  deal:
    hands: {choam: [jubba-cloak], atreides: [karama]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: meridian@2}
  - until: {turn: 2, prompt: jubba-cloak}
  - choam jubba-cloak: meridian
  - atreides karama: {cancel: choam-treachery}
  - expect:
      choam: {tanks: 2, hand: [jubba-cloak]}
