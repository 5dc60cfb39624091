title: An ordinary claim by CHOAM triggers Spice Production
cites:
  - tech-tokens.spice-production: ix-tleilaxu p5
  - choam.own-claim: rulebook p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, choam: 14}
  modules: [tech-tokens]
  deal:
    hands: {emperor: [karama]}
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 8
  - until: {turn: 2, phase: charity}
  - emperor karama: {cancel: choam-charity}
  - until: {phase: charity, faction: choam}
  - choam claim-charity
  - until: bidding
  - expect:
      choam: {spice: 2}
      fremen: {spice: 4}
