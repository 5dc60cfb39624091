title: The size of a full hand is declared like any other, though its owner cannot bid
cites:
  - bidding.declare-hands: rulebook p8
from: ../openings/atreides-hand-is-full.yaml
steps:
  - until: {turn: 2, prompt: bid}
  - expect:
      public: {factions.atreides.hand-size: 4, factions.emperor.hand-size: 1}
      guild: {factions.atreides.hand-size: 4}
