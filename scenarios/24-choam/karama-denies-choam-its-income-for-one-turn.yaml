title: A Karama denies CHOAM one turn's income, and the bank then pays every claim of that turn
cites:
  - choam.karama.charity: choam-richese p12
start:
  game: [basic, advanced]
  factions: {fremen: 8, choam: 11, atreides: 14}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 3
  - choam pass
  - atreides pass
  - choam bid: 7  # 0 and 2 + 6 - 7 = 1 are left
  - until: {turn: 2, phase: charity}
  - atreides karama: {cancel: choam-charity}
  - fremen claim-charity
  - expect:
      fremen: {spice: 2}
      choam: {spice: 1}
      atreides: {hand: []}
  - fremen done
  - choam claim-charity
  - expect:
      choam: {spice: 2}
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 2
  - until: {turn: 3, phase: charity, prompt: charity}
  - fremen claim-charity
  - expect:
      fremen: {spice: 2}
      choam: {spice: 6}  # 2 + 6 - 2
