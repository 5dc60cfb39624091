title: CHOAM may claim once with 0 or 1 spice after its income, and the bank pays
cites:
  - choam.own-claim: rulebook p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, choam: 14}
steps:
  - until: {phase: charity, faction: choam}
branches:
  with none:
    - choam bribe: {to: emperor, spice: 8}
    - choam claim-charity
    - expect:
        choam: {spice: 2}
    - choam bribe: {to: emperor, spice: 2}
    - choam claim-charity:
      refused: [charity.once, charity-order.no-reopening]
  with one:
    - choam bribe: {to: emperor, spice: 7}
    - choam claim-charity
    - expect:
        choam: {spice: 2}
  not with two:
    - until: {prompt: bid, faction: fremen}
    - fremen bid: 3  # the Emperor has 10 + 3
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 13, to: carthag}
    - emperor move: {forces: 13, from: carthag, to: polar-sink}
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 4, to: polar-sink}  # nobody has any spice left
    - until: {turn: 2, phase: charity, faction: emperor}
    - emperor claim-charity
    - until: {phase: charity, faction: fremen}
    - fremen claim-charity
    - until: {phase: charity, faction: choam}
    - expect:
        choam: {spice: 2}  # 6 - 2 - 2
    - choam claim-charity:
      refused: [choam.own-claim, charity.claim]
