title: Under the rulings until-plans-revealed and fixed-in-plan a withdrawn plan's count of undialed tokens goes with it
cites:
  - residual-poison.kill
start:
  game: advanced
  factions: {richese: 8, emperor: 11, guild: 14}
  rulings: {residual-poison-deadline: until-plans-revealed, stone-burner-mixed-forces: fixed-in-plan}
  deal:
    blind: [bashar]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: residual-poison, method: silent}
  - guild bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {regular: 3, elite: 1}, to: tueks-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: tueks-sietch, against: guild}
  - emperor plan: {leader: bashar, dial: 1, undialed: 3}
  - guild residual-poison
  - emperor plan: {leader: hasimir-fenring, dial: 1}
  - guild plan: {leader: guild-rep}
  - expect:
      emperor: {battle.winner: emperor, tanks: 2}
