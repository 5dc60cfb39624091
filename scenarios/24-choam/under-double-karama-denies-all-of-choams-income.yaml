title: Under Double a Karama denies all of CHOAM's income, and the bank doubles every claim
cites:
  - choam.karama.charity: choam-richese p12
  - choam.inflation.double: revised-2.3 p27
  - choam.own-claim: rulebook p8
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
  - choam bid: 8  # 2 + 6 - 8
  - until: mentat
  - choam inflation: double
  - until: {turn: 2, phase: charity}
  - atreides karama: {cancel: choam-charity}
  - expect:
      choam: {spice: 0}
  - fremen claim-charity
  - fremen done
  - choam claim-charity
  - expect:
      fremen: {spice: 4}
      choam: {spice: 4}
