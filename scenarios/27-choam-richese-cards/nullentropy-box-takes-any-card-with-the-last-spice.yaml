title: The Box takes a Richese card, a Karama or the holder's own discard, for the last 2 spice and before a battle plan, but not for 1
cites:
  - nullentropy-box.search
start:
  game: basic
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: nullentropy-box, method: silent}
  - emperor bid: 1
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - atreides bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor karama: {ship: emperor}  # the Emperor has 9 spice, and ships at half price
branches:
  ornithopter:
    - emperor ship: {forces: 14, to: arrakeen}
    - until: {phase: shipment, faction: atreides}
    - atreides ornithopter: one-group
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - until: {prompt: plan}
    - emperor nullentropy-box
    - emperor take-card: ornithopter
    - expect:
        emperor: {hand: [ornithopter], spice: 0}
  karama:
    - emperor ship: {forces: 14, to: arrakeen}
    - until: {phase: shipment, faction: atreides}
    - atreides ornithopter: one-group
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - until: {prompt: plan}
    - emperor nullentropy-box
    - emperor take-card: karama
    - expect:
        emperor: {hand: [karama], spice: 0}
  one spice:
    - emperor ship: {forces: 16, to: carthag}
    - until: battle
    - emperor nullentropy-box:
      refused: nullentropy-box.search
