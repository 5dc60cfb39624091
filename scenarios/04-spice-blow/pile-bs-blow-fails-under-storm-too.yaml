title: Pile B's blow fails under the storm too, and nothing replaces it
cites:
  - spice-blow.in-storm: rulebook p8
  - spice-blow.double: rulebook p13
start:
  game: advanced
  factions: {emperor: 8, guild: 11}
  deal:
    spice: [the-great-flat, funeral-plain, red-chasm, rock-outcroppings]
    storm: [2]
steps:
  - until: storm
  - guild dial: 0
branches:
  both piles on turn 1:
    - emperor dial: 14
    - until: charity
    - expect:
        public:
          board.the-great-flat.spice: 0
          board.funeral-plain.spice: 0
          discards.spice-cards: [the-great-flat, funeral-plain]
  pile B alone on turn 2:
    - emperor dial: 11  # 1 + 11 = 12, and 14 on turn 2
    - until: {turn: 2, phase: charity}
    - expect:
        public: {board.red-chasm.spice: 8, board.rock-outcroppings.spice: 0, discards.spice-b: rock-outcroppings}
