title: The Emperor, with Portable Snooper, attacks Harkonnen who hold two weapons
cites:
  - richese.silent.winner: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14, fremen: 17}
  deal:
    hands: {emperor: [kulon], harkonnen: [chaumas, crysknife]}
    treachery: [shield, stunner]
    traitors: {emperor: [umman-kudu]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: portable-snooper, method: silent}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - expect:
      emperor: {hand: [kulon, portable-snooper, shield, stunner]}
