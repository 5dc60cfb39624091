title: The ally of the Fremen walks one territory and pays to ship, and the Harkonnen's ally holds four cards
cites:
  - movement.on-foot: rulebook p9
  - shipment.cost: rulebook p9
  - bidding.hand-limit: rulebook p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, harkonnen: 14}
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]
branches:
  the Fremen's ally:
    - until: {turn: 2, prompt: nexus}
    - emperor ally: fremen
    - fremen ally: emperor
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: the-great-flat}
    - expect:
        emperor: {spice: 6}
    - emperor move: {forces: 2, from: the-great-flat, to: polar-sink}
      refused: movement.on-foot
  the Harkonnen's ally:
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 1
    - until: {turn: 2, prompt: nexus}
    - emperor ally: harkonnen
    - harkonnen ally: emperor
    - until: {prompt: bid}
    - expect:
        public: {auction.remaining: 1}
    - emperor bid: 1
      refused: [bidding.full-hand-passes, bidding.hand-limit]
