title: The deck has no Kull Wahad, so its 36th card comes from the reshuffled discards
cites:
  - decks.reshuffle: rulebook p6
from: ../openings/thirty-five-treachery-cards-have-been-drawn.yaml
deal:
  treachery: [any, any, any, any, any, any, any, any, any, any, any, any, any, any, any]  # up to the 36th card
steps:
  - until: {prompt: bid}
  - expect:
      atreides: {auction.card: baliset, discards.size: 0}
