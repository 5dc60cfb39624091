title: A recovered Jubba Cloak saves a second territory, and the first stays saved
cites:
  - choam.worthless.jubba-cloak: choam-richese p7
start:
  game: basic
  factions: {choam: 8, emperor: 11, richese: 14}
  deal:
    hands: {choam: [jubba-cloak]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: nullentropy-box, method: silent}
  - choam bid: 1
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: cielago-north@2}
  - choam move: {forces: 1, from: cielago-north, to: cielago-east@3}
  - until: {turn: 2, prompt: jubba-cloak}
  - choam jubba-cloak: cielago-north
  - until: {prompt: jubba-cloak}
  - choam nullentropy-box
  - choam take-card: jubba-cloak
  - choam jubba-cloak: cielago-east
  - expect:
      public: {board.cielago-east.choam: 1, board.cielago-north.choam: 1}
