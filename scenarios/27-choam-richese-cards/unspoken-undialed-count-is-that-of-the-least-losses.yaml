title: A Stone Burner winner that named no count is held to that of its least losses, and may name those
cites:
  - stone-burner.undialed-wins
  - stone-burner.losses
start:
  game: advanced
  factions: {emperor: 8, guild: 11, richese: 14}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {regular: 1, elite: 2}, to: tueks-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: tueks-sietch, against: guild}
  # A supported Sardaukar, leaving 2; or the supported regular and an unsupported Sardaukar, leaving 1.
  - emperor plan: {leader: bashar, dial: 2, spice: 1, weapon: stone-burner}
  - guild plan: {leader: guild-rep, dial: 1.5}  # three forces, leaving 2
  - emperor stone-burner: ignore
  - emperor take-losses: {tueks-sietch: {regular: 1, elite: 1}}
    refused: stone-burner.losses
  - emperor take-losses: {tueks-sietch: {elite: 1}}
  - expect:
      public: {battle.winner: emperor, board.tueks-sietch.emperor: {regular: 1, elite: 1}}
