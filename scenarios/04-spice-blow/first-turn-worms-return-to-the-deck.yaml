title: All six worms drawn on turn 1 do nothing, reach no discard pile, and can be drawn again on turn 2
cites:
  - spice-blow.first-turn-worms: rulebook p8
start:
  game: basic
  factions: {atreides: 8, emperor: 11}
  deal:
    spice:
      [shai-hulud, shai-hulud, shai-hulud, shai-hulud, shai-hulud, shai-hulud, red-chasm, shai-hulud, shai-hulud,
       shai-hulud, shai-hulud, shai-hulud, shai-hulud, old-gap]
steps:
  - until: charity
  - expect:
      public: {turn: 1, board.red-chasm.spice: 8, discards.spice-cards: [red-chasm]}
  - until: {turn: 2, prompt: nexus}
  - expect:
      public:
        board.red-chasm.spice: 0
        board.old-gap.spice: 6
        discards.spice-cards: [red-chasm, shai-hulud, shai-hulud, shai-hulud, shai-hulud, shai-hulud, shai-hulud, old-gap]
