title: Stone Burner counts the forces that a No-Field token brings, and its winner pays its support and loses what it dialed
cites:
  - stone-burner.undialed-wins
  - stone-burner.losses
start:
  game: advanced
  factions: {guild: 8, richese: 11, emperor: 14}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - richese bid: 1
branches:
  the 5:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 5, to: tueks-sietch}  # Richese has 3 spice
    - until: {phase: battle, faction: guild}
    - guild fight: {in: tueks-sietch, against: richese}
    - guild plan: {leader: staban-tuek, dial: 2, spice: 2}
    - richese plan: {leader: talis-balt, weapon: stone-burner, dial: 1, spice: 1}
    - richese stone-burner: ignore
    - until: collection
    - expect:
        richese: {battle.winner: richese, spice: 2, board.tueks-sietch: {richese: 4, guild: 0}}  # 4 undialed against 3
  the 3:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: tueks-sietch}  # Richese has 3 spice
    - until: {phase: battle, faction: guild}
    - guild fight: {in: tueks-sietch, against: richese}
    - guild plan: {leader: staban-tuek, dial: 2, spice: 2}
    - richese plan: {leader: talis-balt, weapon: stone-burner, dial: 1, spice: 1}
    - richese stone-burner: ignore
    - until: collection
    - expect:
        richese: {battle.winner: guild, spice: 2, board.tueks-sietch: {richese: 0, guild: 3}}  # 2 undialed against 3
