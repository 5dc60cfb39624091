title: A claim that CHOAM pays triggers Spice Production, whose spice is the bank's and is never doubled
cites:
  - tech-tokens.spice-production: ix-tleilaxu p5
  - tech-tokens.spice-production.unchanged
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, choam: 14}
  modules: [tech-tokens]
steps:
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 10
branches:
  CHOAM's opening income is no trigger:
    - until: {turn: 2, phase: bidding}
    - expect:
        fremen: {spice: 3}
        choam: {spice: 14}  # 2 + 6 + 6
  CHOAM pays the claim and no more:
    - until: {turn: 2, phase: charity, faction: emperor}
    - emperor claim-charity
    - until: bidding
    - expect:
        fremen: {spice: 4}
        choam: {spice: 12}
