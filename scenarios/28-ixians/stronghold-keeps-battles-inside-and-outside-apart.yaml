title: Forces inside the stronghold and forces in the sector that it points at never share a battle
cites:
  - mobile-stronghold.territory
start:
  game: [basic, advanced]
  factions: {emperor: 8, ixians: 11}
steps:
  - until: {prompt: place-stronghold}
  - ixians place-stronghold: wind-pass@15
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: wind-pass@15}
branches:
  no battle across the door:
    - until: mentat
    - expect:
        public: {battle: none, board.wind-pass.emperor: 4, board.hidden-mobile-stronghold.ixians: {regular: 3, elite: 3}}
  a defeat outside spares those inside:
    - until: {phase: shipment, faction: ixians}
    - ixians move: {forces: 1, from: hidden-mobile-stronghold, to: wind-pass@15}
    - until: battle
    - emperor fight: {in: hidden-mobile-stronghold, against: ixians}
      refused: [battle.required, battle.aggressor-chooses, mobile-stronghold.territory]
    - emperor fight: {in: wind-pass, against: ixians}
    - emperor plan: {leader: hasimir-fenring}
    - ixians plan: {leader: cammar-pilru, dial: 1}
      refused: [ixians.dial-basic, battle.dial, battle.advanced.dial]
    - ixians plan: {leader: cammar-pilru}
    - until: mentat
    - expect:
        public: {board.hidden-mobile-stronghold.ixians: {regular: 2, elite: 3}, factions.ixians.tanks: 1}
  a defeat inside spares those outside:
    - emperor move: {forces: 1, from: wind-pass@15, to: hidden-mobile-stronghold}
    - until: battle
    - emperor fight: {in: hidden-mobile-stronghold, against: ixians}
    - emperor plan: {leader: bashar, dial: 2}
      refused: [battle.dial, battle.advanced.dial]
    - emperor plan: {leader: bashar}
    - ixians plan: {leader: ctair-pilru}
    - until: mentat
    - expect:
        public: {battle.in: hidden-mobile-stronghold, board.wind-pass.emperor: 3, factions.emperor.tanks: 1}
