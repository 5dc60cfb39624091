title: An explosion outside the stronghold spares those inside, and one inside spares all that is outside
cites:
  - mobile-stronghold.explosions
start:
  game: [basic, advanced]
  factions: {emperor: 8, ixians: 11}
  deal:
    hands: {emperor: [lasgun], ixians: [shield]}
    spice: [the-great-flat]  # 10
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: the-great-flat
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: the-great-flat}
branches:
  outside:
    - until: {phase: shipment, faction: ixians}
    - ixians move: {forces: 1, from: hidden-mobile-stronghold, to: the-great-flat}
    - until: battle
    - emperor fight: {in: the-great-flat, against: ixians}
    - emperor plan: {leader: bashar, weapon: lasgun}
    - ixians plan: {leader: cammar-pilru, defense: shield}
    - expect:
        public:
          board.the-great-flat: {emperor: 0, ixians: 0, spice: 0}
          board.hidden-mobile-stronghold.ixians: {regular: 2, elite: 3}
          mobile-stronghold: the-great-flat@15
  inside, after which the stronghold serves again:
    - emperor move: {forces: 1, from: the-great-flat, to: hidden-mobile-stronghold}
    - until: battle
    - emperor fight: {in: hidden-mobile-stronghold, against: ixians}
    - emperor plan: {leader: bashar, weapon: lasgun}
    - ixians plan: {leader: cammar-pilru, defense: shield}
    - expect:
        public:
          board.the-great-flat: {emperor: 2, spice: 10}
          board.hidden-mobile-stronghold: {emperor: 0, ixians: 0}
          mobile-stronghold: the-great-flat@15
    - until: {turn: 2, phase: shipment, faction: ixians}
    - ixians ship: {forces: 1, to: hidden-mobile-stronghold}
    - until: {turn: 3, prompt: move-stronghold}
    - ixians move-stronghold: {route: [wind-pass@15]}
    - expect:
        public: {mobile-stronghold: wind-pass@15, board.hidden-mobile-stronghold.ixians: 1}
