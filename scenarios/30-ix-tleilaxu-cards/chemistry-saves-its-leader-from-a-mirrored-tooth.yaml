title: Chemistry saves its leader from the Poison Tooth that its own Mirror Weapon copies
cites:
  - chemistry.poison-tooth
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  decks: [base, choam-richese, ix-tleilaxu]
  deal:
    hands: {emperor: [chemistry], harkonnen: [poison-tooth, shield-snooper]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: mirror-weapon, method: silent}
  - emperor bid: 1
  - harkonnen pass
  - richese pass
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: burseg, weapon: mirror-weapon, defense: chemistry}
  - harkonnen plan: {leader: feyd-rautha, weapon: poison-tooth, defense: shield-snooper}
  - emperor poison-tooth
  - expect:
      emperor: {dead-leaders: []}
      harkonnen: {dead-leaders: [feyd-rautha]}
