title: A side that holds two of the card it disclosed may give one away, and must play the other
cites:
  - atreides.prescience: rulebook p17
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {emperor: [snooper]}
    treachery: [snooper]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - atreides prescience: defense
  - emperor disclose: snooper
  - emperor distrans: {card: snooper, to: richese}
  - emperor plan: {leader: bashar}
    refused: [atreides.prescience, battle.unfixed-elements]
  - emperor plan: {leader: bashar, defense: snooper}
  - expect:
      emperor: {battle.plans.emperor.defense: snooper}
