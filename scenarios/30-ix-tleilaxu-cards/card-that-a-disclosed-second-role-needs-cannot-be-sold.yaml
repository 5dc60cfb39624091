title: CHOAM, having disclosed Weirding Way as its defense, may sell one of its two other weapons but not both
cites:
  - ix-tleilaxu.prescience
start:
  game: advanced
  factions: {choam: 8, atreides: 11, emperor: 14}
  decks: [base, choam-richese, ix-tleilaxu]
  deal:
    hands: {choam: [weirding-way]}
    treachery: [chaumas, stunner, karama]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - atreides prescience: defense
  - choam disclose: weirding-way
  - choam special-karama: {sell: [chaumas, stunner]}
    refused: [ix-tleilaxu.prescience, atreides.prescience.reanswer]
  - choam special-karama: {sell: [chaumas]}
  - choam plan: {leader: lady-jalma, weapon: stunner, defense: weirding-way}
  - expect:
      choam: {spice: 7}  # 2 + 6 - 3 - 1 + 3
