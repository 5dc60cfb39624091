title: Under the ruling storm-order Portable Snooper may still be added after both choices
cites:
  - stone-burner.choice
  - portable-snooper.late
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11, richese: 14}
  rulings: {stone-burner-versus-tooth: storm-order}
  deal:
    hands: {guild: [poison-tooth], emperor: [kulon]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - emperor bid: 1
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: portable-snooper, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: guild}
  - guild fight: {in: tueks-sietch, against: emperor}
  - emperor plan: {leader: bashar, weapon: stone-burner}
  - guild plan: {leader: guild-rep, weapon: poison-tooth}
  - emperor stone-burner: ignore
  - emperor portable-snooper
  - expect:
      emperor: {hand: [kulon]}
      guild: {hand: [poison-tooth]}
