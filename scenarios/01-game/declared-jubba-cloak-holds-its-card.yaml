title: CHOAM cannot sell a Jubba Cloak whose effect is waiting
cites:
  - game.declared-action
start:
  game: advanced
  factions: {choam: 8, atreides: 11}
  deal:
    hands: {choam: [karama]}
    treachery: [jubba-cloak]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: cielago-south@2}
  - until: {turn: 2, prompt: jubba-cloak}
  - choam jubba-cloak: cielago-south
  - until: {prompt: cancel-choam-treachery}
  - choam special-karama: {sell: [jubba-cloak]}
    refused: game.declared-action
  - until: spice-blow
  - expect:
      choam: {tanks: 0, hand: [karama]}
