title: Inflation does not double Spice Production, and on Cancel leaves nothing to trigger it
cites:
  - tech-tokens.spice-production.unchanged
start:
  game: advanced
  factions: {emperor: 8, fremen: 11, choam: 14}
  modules: [tech-tokens]
steps:
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 10
  - until: {prompt: inflation}
branches:
  Double:
    - choam inflation: double
    - until: {turn: 2, phase: charity, faction: emperor}
    - emperor claim-charity
    - until: bidding
    - expect:
        emperor: {spice: 4}
        fremen: {spice: 4}
  Cancel:
    - choam inflation: cancel
    - until: {turn: 2, phase: bidding}
    - expect:
        emperor: {spice: 0}
        fremen: {spice: 3}
