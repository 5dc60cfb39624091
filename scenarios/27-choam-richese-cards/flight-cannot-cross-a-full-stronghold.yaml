title: A flight, by the Ornithopter card or from a city, crosses a stronghold with one other faction in it but not one with two
notes: >-
  With the storm in sector 12 and Imperial Basin closed by Baliset, the only way from Arsunt to Tsimpo leads through
  Carthag. Either the stronghold limit or Baliset may be named for the refusal, since it takes both.
cites:
  - movement.stronghold-limit: faq-2020 p2
  - ornithopter.three-territories
  - movement.ornithopters: rulebook p9
start:
  game: [basic, advanced]
  factions: {emperor: 2, atreides: 5, richese: 8, harkonnen: 11, choam: 14, guild: 17}
  deal:
    hands: {choam: [baliset]}
steps:
  - until: {prompt: dial}
  - emperor dial: 11
  - guild dial: 0
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: imperial-basin@10}
  - until: {phase: shipment, faction: guild}
branches:
  the card, two factions:
    - guild ship: {forces: 1, to: carthag}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arsunt@11}
    - choam baliset: {against: emperor, in: imperial-basin}
    - emperor ornithopter: one-group
    - emperor move: {forces: 1, from: arsunt@11, to: tsimpo@11}
      refused: [movement.stronghold-limit, choam.worthless.baliset-passing-through]
    - emperor move: {forces: 1, from: arsunt@11, to: wind-pass-north@17}
    - expect:
        public: {board.wind-pass-north.emperor: 1}
  the card, one faction:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arsunt@11}
    - choam baliset: {against: emperor, in: imperial-basin}
    - emperor ornithopter: one-group
    - emperor move: {forces: 1, from: arsunt@11, to: tsimpo@11}
    - expect:
        public: {board.tsimpo.emperor: 1}
  a city, two factions:
    - guild ship: {forces: 1, to: carthag}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: arsunt@11}
    - choam baliset: {against: atreides, in: imperial-basin}
    - atreides move: {forces: 1, from: arsunt@11, to: tsimpo@11}
      refused: [movement.stronghold-limit, choam.worthless.baliset-passing-through]
    - atreides move: {forces: 1, from: arsunt@11, to: wind-pass-north@17}
    - expect:
        public: {board.wind-pass-north.atreides: 1}
  a city, one faction:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: arsunt@11}
    - choam baliset: {against: atreides, in: imperial-basin}
    - atreides move: {forces: 1, from: arsunt@11, to: tsimpo@11}
    - expect:
        public: {board.tsimpo.atreides: 1}
