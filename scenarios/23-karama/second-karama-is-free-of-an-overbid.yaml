title: An overbid holds one Karama, and a second may be spent but not sold along with it
cites:
  - karama.overbid: revised-2.3 p14
start:
  game: advanced
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [karama]}
    treachery: [karama, kulon]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 20
  - choam special-karama: {sell: [karama]}
    refused: karama.overbid
  - choam special-karama: {sell: [kulon]}
  - expect:  # 2 + 6 - 2 + 3
      choam: {hand: [karama], spice: 9}
