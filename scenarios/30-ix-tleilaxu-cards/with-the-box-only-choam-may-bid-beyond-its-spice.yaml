title: With CHOAM and the box's cards, only CHOAM may bid beyond its spice on a Karama, wherever Kull Wahad is
cites:
  - kull-wahad.no-overbid
start:
  game: [basic, advanced]
  factions: {choam: 8, tleilaxu: 11, emperor: 14}
  deal:
    hands: {choam: [karama], tleilaxu: [karama], emperor: [shield]}
    treachery: [hajr]
steps:
  - until: {prompt: bid, faction: choam}
branches:
  choam may:
    - choam bid: 20
    - until: revival
    - expect:
        choam: {spice: 8, hand: [hajr]}
  a rival may not:
    - choam pass
    - tleilaxu bid: 6
      refused: kull-wahad.no-overbid
    - tleilaxu bid: {spice: 6, karama: true}
      refused: kull-wahad.no-overbid
  a rival pays an affordable bid with its karama:
    - choam pass
    - tleilaxu bid: {spice: 5, karama: true}
    - until: revival
    - expect:
        tleilaxu: {spice: 5, hand: [hajr]}
        emperor: {spice: 10}
  a rival buys outright at any price:
    - choam bid: 8
    - tleilaxu karama: buy
    - expect:
        tleilaxu: {spice: 5, hand: [hajr]}
