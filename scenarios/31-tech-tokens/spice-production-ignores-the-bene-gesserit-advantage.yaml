title: The Bene Gesserit's claim by their advantage does not trigger Spice Production, nor use up its trigger
cites:
  - tech-tokens.spice-production: ix-tleilaxu p5
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11, fremen: 14}
  modules: [tech-tokens]
steps:
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 10
  - until: {turn: 2, phase: charity, faction: bene-gesserit}
  - bene-gesserit claim-charity
branches:
  they claim alone:
    - until: bidding
    - expect:
        bene-gesserit: {spice: 7}
        fremen: {spice: 3}
  another claims after them:
    - until: {phase: charity, faction: emperor}
    - emperor claim-charity
    - until: bidding
    - expect:
        fremen: {spice: 4}
