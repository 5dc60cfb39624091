title: The effect of a Karama shipment and the Fremen's called worm cannot be cancelled
cites:
  - karama.immune.victory: revised-2.3 p14
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, guild: 14}
  deal:
    hands: {fremen: [karama], guild: [karama]}
branches:
  a Karama shipment:
    - until: {phase: shipment, faction: emperor}
    - fremen karama: {ship: emperor}
    - guild karama: {cancel: half-price}
      refused: karama.immune.victory
    - emperor ship: {forces: 4, to: carthag}
    - guild karama: {cancel: half-price}
      refused: karama.cancel
    - expect:
        emperor: {spice: 8}
        guild: {hand: [karama]}
  a special power:
    - until: {turn: 2, phase: spice-blow}
    - fremen special-karama: {worm: basin}
    - guild karama: {cancel: extra-worm}
      refused: karama.immune.victory
    - expect:
        guild: {hand: [karama]}
