title: Where Kull Wahad is in the deck, a rival's Karama waits for CHOAM whoever holds that card, and CHOAM's own does not
cites:
  - choam.worthless.kull-wahad: choam-richese p7
  - choam.worthless.effect-instead: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14}
  rulings: {kull-wahad-availability: added-with-choam}
  deal:
    hands: {choam: [karama], atreides: [karama], emperor: [kull-wahad]}
steps:
  - until: {phase: shipment, faction: choam}
branches:
  a rival plays it:
    - atreides karama: {ship: atreides}
    - until: {prompt: kull-wahad}
    - expect:
        public: {prompt.factions: [choam]}
        atreides: {hand: [karama]}
    - choam kull-wahad:
      refused: choam.worthless.kull-wahad
    - emperor kull-wahad:
      refused: choam.worthless.effect-instead
    - emperor bribe: {to: choam, spice: 1}
      refused: choam.worthless.kull-wahad
  choam plays it:
    - choam karama: {ship: choam}
    - until: {phase: shipment}
    - expect:
        choam: {hand: [], prompt.name: shipment}
