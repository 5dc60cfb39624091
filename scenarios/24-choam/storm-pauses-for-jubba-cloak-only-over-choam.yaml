title: The storm pauses for Jubba Cloak only if it is about to take CHOAM's forces, whoever holds the card
cites:
  - choam.worthless.jubba-cloak: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [jubba-cloak]}
steps:
  - until: {phase: shipment, faction: choam}
branches:
  in the storm's path:
    - choam ship: {forces: 1, to: meridian@2}
    - until: {turn: 2, prompt: storm-cards}
    - skip: storm-cards
    - expect:
        public: {prompt.name: jubba-cloak, prompt.factions: [choam]}
  on sand that the storm does not reach:
    - choam ship: {forces: 1, to: old-gap@10}
    - until: {turn: 2, prompt: storm-cards}
    - choam jubba-cloak: old-gap
      refused: choam.worthless.jubba-cloak
    - skip: storm-cards
    - expect:
        public: {prompt.name: phase-end, board.old-gap.choam: 1}
