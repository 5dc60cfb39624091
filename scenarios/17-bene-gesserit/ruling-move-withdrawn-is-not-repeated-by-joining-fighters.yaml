# For the rest of the turn no advisors may become fighters by moving there, even where they would only match fighters.
title: Under move-withdrawn the advisors cannot become fighters there by joining a shipment
cites:
  - karama.cancel.advisor-flip: faq-2020 p7
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, atreides: 14}
  rulings: {cancelled-move-as-fighters: move-withdrawn}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: forces
  - bene-gesserit place: {arrakeen: 1}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: rim-wall-west}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit move: {forces: 1, from: arrakeen, to: rim-wall-west, as: fighters}
  - atreides karama: {cancel: advisor-flip}
  - bene-gesserit ship: {forces: 1, to: rim-wall-west}
  - bene-gesserit move: {forces: 1, from: arrakeen, to: rim-wall-west}
    refused: karama.cancel.advisor-flip
