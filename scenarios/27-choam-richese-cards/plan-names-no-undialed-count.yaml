title: A plan cannot name its undialed tokens, since the count is made after the reveal
cites:
  - stone-burner.undialed-wins
start:
  game: advanced
  factions: {emperor: 8, guild: 11, richese: 14}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {regular: 3, elite: 1}, to: tueks-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: tueks-sietch, against: guild}
  - emperor plan: {leader: bashar, dial: 1, undialed: 3}
    refused: stone-burner.undialed-wins
