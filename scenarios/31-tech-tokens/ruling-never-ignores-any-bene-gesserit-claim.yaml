title: Under never not even an ordinary claim by the Bene Gesserit triggers Spice Production
cites:
  - tech-tokens.spice-production: ix-tleilaxu p5
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, emperor: 11, fremen: 14}
  modules: [tech-tokens]
  rulings: {spice-production-bene-gesserit: never}
steps:
  - until: {prompt: bid, faction: bene-gesserit}
  - bene-gesserit bid: 5
  - until: {turn: 2, phase: charity, faction: bene-gesserit}
  - bene-gesserit claim-charity
  - until: bidding
  - expect:
      bene-gesserit: {spice: 2}
      fremen: {spice: 3}
