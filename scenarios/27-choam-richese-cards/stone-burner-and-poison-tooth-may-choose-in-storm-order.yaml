title: Under the ruling storm-order a Poison Tooth earlier in storm order chooses before Stone Burner, and not after it
cites:
  - stone-burner.choice
  - poison-tooth.effect
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11, richese: 14}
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
  - until: {phase: battle, faction: guild}
  - guild fight: {in: tueks-sietch, against: emperor}
  - emperor plan: {leader: bashar, weapon: stone-burner}
  - guild plan: {leader: guild-rep, weapon: poison-tooth}
branches:
  the tooth is used first:
    - guild poison-tooth
    - emperor stone-burner: ignore
    - expect:
        emperor: {dead-leaders: [bashar]}
        guild: {dead-leaders: [guild-rep]}
  the tooth cannot wait for the burner:
    - emperor stone-burner: ignore
    - guild poison-tooth:
      refused: poison-tooth.effect
    - expect:
        emperor: {dead-leaders: []}
        guild: {dead-leaders: []}
