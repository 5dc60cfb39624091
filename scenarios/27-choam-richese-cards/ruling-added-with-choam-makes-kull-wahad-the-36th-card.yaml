title: Under the ruling added-with-choam Kull Wahad is a 36th card, drawn before the discards are reshuffled
cites:
  - decks.reshuffle: rulebook p6
from: ../openings/thirty-five-treachery-cards-have-been-drawn.yaml
rulings: {kull-wahad-availability: added-with-choam}
steps:
  - until: {prompt: bid}
  - expect:
      atreides: {auction.card: kull-wahad, discards.size: 0}
