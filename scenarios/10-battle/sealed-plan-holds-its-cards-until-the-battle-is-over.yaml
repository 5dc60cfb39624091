title: Distrans cannot take a card out of a plan, before the reveal or to save it from a lost battle
cites:
  - distrans.give: choam-richese p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {emperor: [crysknife], harkonnen: [shield]}
    treachery: [cheap-hero, snooper]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: cheap-hero, weapon: crysknife}
branches:
  before the reveal:
    - emperor distrans: {card: crysknife, to: richese}
      refused: distrans.give
    - emperor distrans: {card: cheap-hero, to: richese}
      refused: distrans.give
    - emperor distrans: {card: snooper, to: richese}
  after the reveal:
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
    - until: {prompt: call-traitor}
    - emperor distrans: {card: crysknife, to: richese}
      refused: distrans.give
    - emperor distrans: {card: cheap-hero, to: richese}
      refused: distrans.give
