title: The Karama behind an overbid is free again once the bid is beaten
cites:
  - karama.overbid: revised-2.3 p14
start:
  game: advanced
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [karama]}
    treachery: [kulon]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bribe: {to: emperor, spice: 3}  # 2 + 6 - 1 - 3 = 4 spice
  - choam bid: 8
branches:
  it stands:
    - choam special-karama: {sell: [kulon]}
      refused: karama.overbid
  it is beaten:
    - atreides bid: 9
    - choam special-karama: {sell: [kulon]}
    - expect:
        choam: {spice: 7, hand: []}
