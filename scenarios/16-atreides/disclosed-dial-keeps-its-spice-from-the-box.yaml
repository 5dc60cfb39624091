title: The Nullentropy Box cannot be paid for with spice that a disclosed dial needs
cites:
  - atreides.prescience: rulebook p17
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {atreides: [truthtrance]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: nullentropy-box, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 6, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}  # 10 - 1 - 6 = 3 spice
  - until: {prompt: prescience}
  - atreides truthtrance: {ask: emperor, whether: {spice-at-least: 1}}
  - emperor answer: yes
  - atreides prescience: dial
branches:
  the dial needs 2 spice:
    - emperor disclose: 4
    - emperor nullentropy-box:
      refused: atreides.prescience
  the dial needs 1 spice:
    - emperor disclose: 3.5
    - emperor nullentropy-box
    - emperor take-card: truthtrance
    - expect:
        emperor: {spice: 1}
        atreides: {battle.plans.emperor.dial: 3.5}
