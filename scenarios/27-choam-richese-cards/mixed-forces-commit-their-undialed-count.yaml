title: Where a dial stands for different numbers of tokens, the side commits a count and its losses must match
cites:
  - stone-burner.undialed-wins
start:
  game: advanced
  factions: {emperor: 8, guild: 11, richese: 14}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {regular: 3, elite: 1}, to: tueks-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: tueks-sietch, against: guild}
  - emperor plan: {leader: bashar, dial: 1, weapon: stone-burner}  # one Sardaukar or two others
  - guild plan: {leader: guild-rep, dial: 1}  # two forces, leaving 3
  - emperor stone-burner: ignore
branches:
  three are left:
    - emperor undialed: 3
    - expect:
        public: {battle.winner: emperor, board.tueks-sietch.emperor: 3}
        emperor: {tanks: {elite: 1}}
  two are left:
    - emperor undialed: 2
    - expect:
        public: {battle.winner: guild, board.tueks-sietch.guild: 3}
  four cannot be:
    - emperor undialed: 4
      refused: stone-burner.undialed-wins
  the losses must match:
    - emperor undialed: 3
    - emperor take-losses: {tueks-sietch: 2}
      refused: [stone-burner.losses, stone-burner.undialed-wins, battle.advanced.winner-losses]
