title: Under unless-by-advantage the Advanced Bene Gesserit trigger Spice Production only once a Karama has made their claim an ordinary one
cites:
  - tech-tokens.spice-production: ix-tleilaxu p5
start:
  game: advanced
  factions: {bene-gesserit: 8, emperor: 11, fremen: 14}
  modules: [tech-tokens]
  rulings: {spice-production-bene-gesserit: unless-by-advantage}
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {prompt: bid, faction: bene-gesserit}
  - bene-gesserit bid: 4
  - until: {turn: 2, phase: charity, faction: bene-gesserit}
  - bene-gesserit claim-charity
branches:
  by their advantage:
    - until: bidding
    - expect:
        bene-gesserit: {spice: 3}
        fremen: {spice: 3}
  with it cancelled:
    - emperor karama: {cancel: charity}
    - until: bidding
    - expect:
        bene-gesserit: {spice: 2}
        fremen: {spice: 4}
