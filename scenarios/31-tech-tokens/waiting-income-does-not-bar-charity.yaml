title: The spice on Spice Production does not count against its holder's own claim, so the order of claims is no matter
cites:
  - tech-tokens.income.at-phase-end: ix-tleilaxu p5
  - tech-tokens.spice-production.unchanged
start:
  game: [basic, advanced]
  factions: {emperor: 5, tleilaxu: 8, fremen: 11, ixians: 14}
  modules: [tech-tokens]
steps:
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 2  # they hold the token, and keep 1 spice
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 5, to: habbanya-sietch}
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: 10, to: hidden-mobile-stronghold}  # Heighliners leaves them 1
branches:
  the holder claims after another:
    - until: {turn: 2, phase: charity, faction: tleilaxu}
    - tleilaxu claim-charity
    - until: {phase: charity, faction: fremen}
    - expect:
        fremen: {spice: 1, tech-income: 1}
    - fremen claim-charity
    - expect:
        fremen: {spice: 2, tech-income: 1}
    - until: bidding
    - expect:
        fremen: {spice: 3}
        tleilaxu: {spice: 2}
  the holder claims before another:
    - until: {turn: 2, phase: charity, faction: fremen}
    - fremen claim-charity
    - until: {phase: charity, faction: ixians}
    - ixians claim-charity
    - until: bidding
    - expect:
        fremen: {spice: 3}
        ixians: {spice: 2}
  another claims once the holder is done:
    - until: {turn: 2, phase: charity, faction: fremen}
    - fremen done
    - ixians claim-charity
    - until: bidding
    - expect:
        fremen: {spice: 2}
