title: An action without its occasion is refused under the rule that gives it one
cites:
  - charity.claim: rulebook p8
  - shipment.turn-order: rulebook p9
  - card.hajr: faq-2020 p8
  - bene-gesserit.spiritual-advisor: rulebook p18
  - fremen.worm-ride: rulebook p16
  - atreides.prescience: rulebook p17
  - battle.winner-cards: rulebook p11
  - card.truthtrance: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {atreides: 8, fremen: 11, bene-gesserit: 14}
  deal:
    hands: {atreides: [shield], fremen: [hajr]}
steps:
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 3  # all that they have
  - until: {phase: shipment, faction: atreides}
branches:
  charity after its phase:
    - fremen claim-charity:
      refused: charity.claim
  a shipment turn ahead of storm order:
    - bene-gesserit ship: {forces: 1, to: carthag}
      refused: shipment.turn-order
    - bene-gesserit done:
      refused: shipment.turn-order
  hajr on another faction's turn:
    - fremen hajr:
      refused: card.hajr
  an advisor with no shipment to accompany:
    - bene-gesserit accompany: polar-sink
      refused: bene-gesserit.spiritual-advisor
  a ride with no worm:
    - fremen ride: {forces: 1, from: sietch-tabr, to: carthag}
      refused: fremen.worm-ride
  prescience with no battle:
    - atreides prescience: weapon
      refused: atreides.prescience
  a discard with no battle won:
    - atreides discard: [shield]
      refused: battle.winner-cards
  an answer with no question:
    - atreides answer: yes
      refused: card.truthtrance
