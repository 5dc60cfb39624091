title: Under the ruling storm-order a Stone Burner earlier in storm order chooses first, and Poison Tooth answers
cites:
  - stone-burner.choice
  - poison-tooth.effect
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, richese: 14}
  rulings: {stone-burner-versus-tooth: storm-order}
  deal:
    hands: {guild: [poison-tooth]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: tueks-sietch, against: guild}
  - emperor plan: {leader: bashar, weapon: stone-burner}
  - guild plan: {leader: guild-rep, weapon: poison-tooth}
  - guild poison-tooth:
    refused: [poison-tooth.effect, stone-burner.choice]
  - emperor stone-burner: ignore
  - guild poison-tooth
  - expect:
      emperor: {dead-leaders: [bashar]}
