# An answer about a card binds whether the card is played in a plan or by itself.
title: Under the ruling added-with-choam CHOAM cannot play Kull Wahad in a battle for which it has promised to play no worthless card
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: advanced
  factions: {choam: 8, atreides: 11, emperor: 14}
  rulings: {kull-wahad-availability: added-with-choam}
  deal:
    hands: {choam: [kull-wahad], atreides: [karama], emperor: [truthtrance]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - until: {prompt: see-plan}
  - emperor truthtrance: {ask: choam, whether: {will-play: worthless}}
  - choam answer: no
  - atreides special-karama: {see: choam}
  - choam kull-wahad:
    refused: card.truthtrance.binding
