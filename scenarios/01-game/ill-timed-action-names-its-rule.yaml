title: An action that comes at the wrong time is refused under the clause that gives it its time
cites:
  - karama.purchase: faq-2020 p7
  - karama.cancel.advisor-flip: faq-2020 p7
  - bene-gesserit.advisors.polar-sink
start:
  game: advanced
  factions: {bene-gesserit: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {phase: shipment, faction: atreides}
branches:
  a purchase outside Bidding:
    - atreides karama: buy
      refused: karama.purchase
  a cancel with no flip:
    - atreides karama: {cancel: advisor-flip}
      refused: karama.cancel.advisor-flip
  advisors in the Polar Sink:
    - atreides ship: {forces: 1, to: polar-sink}
    - bene-gesserit become-advisors:
      refused: bene-gesserit.advisors.polar-sink
