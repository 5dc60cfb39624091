title: An undialed count is asked only under a Stone Burner, of a side with a choice that could change the winner
cites:
  - stone-burner.undialed-wins
  - stone-burner.losses
  - battle.advanced.winner-losses: rulebook p13
start:
  game: advanced
  factions: {emperor: 8, guild: 11, richese: 14}
  deal:
    hands: {emperor: [shield], guild: [lasgun]}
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
branches:
  only the side with a choice is asked:
    - emperor plan: {leader: bashar, dial: 1, weapon: stone-burner}
    - guild plan: {leader: guild-rep, dial: 1}  # two forces, leaving 3
    - emperor stone-burner: ignore
    - until: {prompt: undialed}
    - expect:
        public: {prompt.factions: [emperor]}
  the lesser count would tie, and Juice of Sapho could turn the tie:
    - emperor plan: {leader: bashar, dial: 1, weapon: stone-burner}
    - guild plan: {leader: guild-rep, dial: 1.5}  # three forces, leaving 2
    - emperor stone-burner: ignore
    - until: {prompt: undialed}
    - expect:
        public: {prompt.factions: [emperor]}
  even the lesser count wins:
    - emperor plan: {leader: bashar, dial: 1, weapon: stone-burner}
    - guild plan: {leader: guild-rep, dial: 2}  # four forces, leaving 1
    - emperor stone-burner: ignore
    - emperor undialed: 3
      refused: stone-burner.undialed-wins
    - emperor take-losses: {tueks-sietch: {elite: 1}}
    - expect:
        public: {battle.winner: emperor, board.tueks-sietch.emperor: 3}
  an explosion settles the battle:
    - emperor plan: {leader: bashar, dial: 1, weapon: stone-burner, defense: shield}
    - guild plan: {leader: guild-rep, dial: 1, weapon: lasgun}
    - emperor stone-burner: ignore
    - emperor undialed: 3
      refused: stone-burner.undialed-wins
    - expect:
        public: {battle.winner: none}
  the card stays in the hand:
    - emperor plan: {leader: bashar, dial: 1}
    - guild plan: {leader: guild-rep, dial: 1}  # 3 against 2
    - emperor undialed: 3
      refused: stone-burner.undialed-wins
    - emperor take-losses: {tueks-sietch: 1}
      refused: battle.advanced.winner-losses
      without: [stone-burner.losses]
    - emperor take-losses: {tueks-sietch: {elite: 1}}
    - expect:
        public: {battle.winner: emperor, board.tueks-sietch.emperor: 3}
