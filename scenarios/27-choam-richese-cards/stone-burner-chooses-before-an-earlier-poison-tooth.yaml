title: Stone Burner's player chooses before Poison Tooth's, though it is later in storm order
cites:
  - stone-burner.choice
  - poison-tooth.effect
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11, richese: 14}
  deal:
    hands: {guild: [poison-tooth]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: guild}
  - guild fight: {in: tueks-sietch, against: emperor}
  - emperor plan: {leader: bashar, weapon: stone-burner}
  - guild plan: {leader: guild-rep, weapon: poison-tooth}
  - guild poison-tooth:
    refused: poison-tooth.effect
  - emperor stone-burner: ignore
  - guild poison-tooth
  - expect:
      emperor: {dead-leaders: [bashar]}
      guild: {dead-leaders: [guild-rep]}
