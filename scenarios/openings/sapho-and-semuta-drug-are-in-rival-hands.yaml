title: The Atreides buy Semuta Drug on turn 2, while the Emperor holds Juice of Sapho
cites:
  - richese.silent.winner: choam-richese p5
from: sapho-is-bought-by-the-third-of-four.yaml
steps:
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - atreides bid: 1
  - until: {phase: shipment, faction: fremen}
  - expect:
      atreides: {hand: [karama, semuta-drug]}
      emperor: {hand: [truthtrance, juice-of-sapho]}
