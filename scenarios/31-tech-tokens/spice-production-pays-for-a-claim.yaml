title: Spice Production is triggered by Charity that is claimed, of 1 spice or 2, and not by mere poverty
cites:
  - tech-tokens.spice-production: ix-tleilaxu p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, tleilaxu: 14}
  modules: [tech-tokens]
steps:
  - until: {prompt: bid, faction: emperor}
branches:
  a claim of 2:
    - emperor bid: 10
    - until: {turn: 2, phase: charity, faction: emperor}
    - emperor claim-charity
    - until: bidding
    - expect:
        fremen: {spice: 4}
        emperor: {spice: 2}
  a claim of 1:
    - emperor bid: 9
    - until: {turn: 2, phase: charity, faction: emperor}
    - emperor claim-charity
    - until: bidding
    - expect:
        fremen: {spice: 4}
        emperor: {spice: 2}
  no claim:
    - emperor bid: 10
    - until: {turn: 2, phase: bidding}
    - expect:
        fremen: {spice: 3}
