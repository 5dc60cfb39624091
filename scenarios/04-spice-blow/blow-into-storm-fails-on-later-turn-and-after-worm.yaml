title: A blow into the storm fails on a later turn and after a worm, and one behind the storm does not
cites:
  - spice-blow.in-storm: rulebook p8
  - spice-blow.worm-redraw: rulebook p8
  - spice-blow.territory: rulebook p8
start:
  game: basic
  factions: {emperor: 8, guild: 11}
  deal:
    spice: [red-chasm, shai-hulud, south-mesa]
steps:
  - until: {turn: 2, prompt: dial}
branches:
  the storm stops on it:
    - emperor dial: 2
    - guild dial: 2
    - until: {prompt: nexus}
    - expect:
        public:
          board.south-mesa.spice: 0
          board.red-chasm.spice: 0
          discards.spice-cards: [red-chasm, shai-hulud, south-mesa]
  the storm has just passed it:
    - emperor dial: 2
    - guild dial: 3
    - until: {prompt: nexus}
    - expect:
        public: {board.south-mesa.spice: 10}
  the storm is about to reach it:
    - emperor dial: 2
    - guild dial: 1
    - until: {prompt: nexus}
    - expect:
        public: {board.south-mesa.spice: 10}
