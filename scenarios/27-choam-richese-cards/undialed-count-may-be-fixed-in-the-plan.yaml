title: Under the ruling fixed-in-plan a side names its undialed tokens in its plan, and cannot choose after the reveal
cites:
  - stone-burner.undialed-wins
start:
  game: advanced
  factions: {emperor: 8, guild: 11, richese: 14}
  rulings: {stone-burner-mixed-forces: fixed-in-plan}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  # A dial of 1 without spice will be the Sardaukar, leaving 3, or two others, leaving 2.
  - emperor ship: {forces: {regular: 3, elite: 1}, to: tueks-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: tueks-sietch, against: guild}
  - guild plan: {leader: guild-rep, dial: 1}  # two forces, leaving 3
branches:
  three are left:
    - emperor plan: {leader: bashar, dial: 1, weapon: stone-burner, undialed: 3}
    - emperor stone-burner: ignore
    - emperor take-losses: {tueks-sietch: 2}
      refused: [stone-burner.losses, battle.advanced.winner-losses]
    - expect:
        public: {battle.winner: emperor, board.tueks-sietch.emperor: 3}
        emperor: {tanks: {elite: 1}}
  four cannot be:
    - emperor plan: {leader: bashar, dial: 1, weapon: stone-burner, undialed: 4}
      refused: stone-burner.undialed-wins
  a plan that names no count has that of the least losses:
    - emperor plan: {leader: bashar, dial: 1, weapon: stone-burner}
    - emperor stone-burner: ignore
    - emperor undialed: 3
      refused: stone-burner.undialed-wins
    - expect:
        public: {battle.winner: guild, board.tueks-sietch.guild: 3}
  the count binds the losses without a stone burner too:
    - emperor plan: {leader: hasimir-fenring, dial: 1, undialed: 3}
    - expect:
        public: {battle.winner: emperor}
        emperor: {tanks: {elite: 1}}
