title: The Harkonnen may bid holding seven, draw no bonus at eight and then cannot bid
cites:
  - harkonnen.hand-limit: rulebook p17
  - harkonnen.bonus-card: rulebook p17
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11, guild: 14}
  deal:
    hands: {harkonnen: [hajr, kulon]}
steps:
  - until: {phase: bidding, faction: harkonnen}
  - harkonnen bid: 1
  - emperor pass
  - guild pass
  - emperor pass
  - guild pass
  - harkonnen bid: 1
  - emperor pass
  - guild pass
  - guild pass
  - harkonnen bid: 1
  - emperor pass
  - guild pass
  - expect:
      harkonnen: {hand-size: 8}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 1, from: carthag, to: arsunt@11}
  - harkonnen hajr
  - until: {turn: 2, phase: bidding, faction: harkonnen}
  - expect:
      harkonnen: {hand-size: 7}
  - harkonnen bid: 1
  - emperor pass
  - guild pass
  - expect:
      harkonnen: {hand-size: 8}
  - emperor bid: 1
  - guild bid: 2
  - expect:
      public: {prompt.factions: [emperor]}
  - harkonnen bid: 3
    refused: [harkonnen.hand-limit, bidding.full-hand-passes]
