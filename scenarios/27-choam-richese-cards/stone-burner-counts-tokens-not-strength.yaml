title: In the Advanced game each undialed token counts one, and support is paid as usual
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
  - emperor ship: {forces: {elite: 3}, to: tueks-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: tueks-sietch, against: guild}
  - emperor plan: {leader: bashar, weapon: stone-burner}  # three Sardaukar undialed; the Guild has 5 + 3 spice
branches:
  one supported force leaves four:
    - guild plan: {leader: guild-rep, dial: 1, spice: 1}
    - emperor stone-burner: ignore
    - expect:
        public: {battle.winner: guild, board.tueks-sietch.guild: 4}
        guild: {spice: 7}
  two unsupported forces leave three:
    - guild plan: {leader: guild-rep, dial: 1}
    - emperor stone-burner: ignore
    - expect:
        public: {battle.winner: emperor, board.tueks-sietch.emperor: {elite: 3}}
