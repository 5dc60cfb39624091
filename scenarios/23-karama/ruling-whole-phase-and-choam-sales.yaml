title: Under whole-phase a Karama on one of CHOAM's sales bars the sale of another card in that phase
cites:
  - karama.cancel: faq-2020 p7
  - choam.karama.treachery: choam-richese p12
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11}
  rulings: {karama-duration: whole-phase}
  deal:
    hands: {choam: [kulon], atreides: [karama]}
    treachery: [baliset]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {phase: bidding, prompt: phase-end}
  - choam sell: [kulon]
  - atreides karama: {cancel: choam-treachery}
  - choam sell: [baliset]
    refused: karama.cancel
  - until: {phase: revival, prompt: phase-end}
  - choam sell: [baliset]
  - expect:
      choam: {hand: [kulon], spice: 7}  # 2 + 4 - 1 + 2
