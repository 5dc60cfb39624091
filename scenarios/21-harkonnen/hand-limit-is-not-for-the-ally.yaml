title: The Harkonnen's ally still holds no more than four cards
cites:
  - harkonnen.hand-limit: rulebook p17
  - bidding.full-hand-passes: rulebook p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, guild: 14}
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {phase: bidding, faction: emperor}
  - emperor bid: 1
  - until: {phase: bidding, faction: emperor}
  - emperor bid: 1
  - until: {phase: bidding, faction: emperor}
  - emperor bid: 1
  - until: {turn: 2, prompt: nexus}
  - emperor ally: harkonnen
  - harkonnen ally: emperor
  - until: {prompt: bid}
  - expect:
      public: {prompt.factions: [harkonnen], auction.remaining: 1}
  - emperor bid: 1
    refused: bidding.full-hand-passes
  - harkonnen bid: 1
  - guild pass
  - guild pass
  - harkonnen bid: 1
  - guild pass
  - expect:
      harkonnen: {hand-size: 6}
      emperor: {hand-size: 4}
