title: Under the ruling after-victory a recovered Trip to Gamont sends home a second force after the same check
cites:
  - choam.worthless.trip-to-gamont: choam-richese p7
start:
  game: [basic, advanced]
  factions: {atreides: 8, choam: 11, richese: 14}
  rulings: {gamont-before-victory: after-victory}
  deal:
    hands: {choam: [trip-to-gamont]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: nullentropy-box, method: silent}
  - choam bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: mentat
  - choam trip-to-gamont: {faction: atreides, from: carthag}
  - until: {phase: mentat, prompt: phase-end}
  - choam nullentropy-box
  - choam take-card: trip-to-gamont
  - until: {phase: mentat, prompt: phase-end}
branches:
  another force:
    - choam trip-to-gamont: {faction: atreides, from: arrakeen}
    - until: {turn: 2}
    - expect:
        atreides: {reserves: 12, board.carthag.atreides: 0, board.arrakeen.atreides: 8}
