title: An ally may outbid its partner, and its pass is needed for the sale
cites:
  - bidding.raise-or-pass: rulebook p8
  - bidding.sale: rulebook p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, guild: 14}
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: guild
  - guild ally: emperor
  - until: {prompt: bid}
  - emperor bid: 1
  - fremen pass
  - expect:
      public: {prompt.factions: [guild]}
      emperor: {hand-size: 1}
  - guild bid: 1
    refused: bidding.raise-or-pass
  - guild bid: 2
  - emperor pass
  - fremen pass
  - expect:
      guild: {hand-size: 2}
      emperor: {hand-size: 1}
