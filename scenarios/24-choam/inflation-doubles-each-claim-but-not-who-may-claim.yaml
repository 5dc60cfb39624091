title: Under Double a faction with no spice gets 4, one with 1 gets 2, and one with 2 still gets nothing
cites:
  - choam.inflation.double: revised-2.3 p27
start:
  game: [basic, advanced]
  factions: {fremen: 8, choam: 11, emperor: 14}
steps:
  - until: {prompt: bid, faction: fremen}
branches:
  with none:
    - fremen bid: 3
    - until: mentat
    - choam inflation: double
    - until: {turn: 2, phase: charity, prompt: charity}
    - fremen claim-charity
    - expect:
        fremen: {spice: 4}
        choam: {spice: 16}  # 8 + 12 - 4
  with one:
    - fremen bid: 2
    - until: mentat
    - choam inflation: double
    - until: {turn: 2, phase: charity, prompt: charity}
    - fremen claim-charity
    - expect:
        fremen: {spice: 3}
        choam: {spice: 18}  # 8 + 12 - 2
  with two:
    - fremen bid: 1
    - until: mentat
    - choam inflation: double
    - until: {turn: 2, phase: charity, prompt: charity}
    - fremen claim-charity:
      refused: charity.claim
    - expect:
        fremen: {spice: 2}
        choam: {spice: 20}
