title: Family Atomics may be set off from each territory that borders the Shield Wall, and from no other
cites:
  - card.family-atomics.condition: rulebook p22
  - card.family-atomics.blast: revised-2.3 p37
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
  deal:
    hands: {emperor: [family-atomics]}
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  False Wall East:
    - emperor ship: {forces: 1, to: false-wall-east@9}
    - until: {turn: 2, prompt: storm-cards}
    - emperor family-atomics
    - expect:
        public: {shield-wall: destroyed, board.false-wall-east.emperor: 1}
        emperor: {hand: []}
  Gara Kulon:
    - emperor ship: {forces: 1, to: gara-kulon}
    - until: {turn: 2, prompt: storm-cards}
    - emperor family-atomics
    - expect:
        public: {shield-wall: destroyed, board.gara-kulon.emperor: 1}
        emperor: {hand: []}
  Hole in the Rock:
    - emperor ship: {forces: 1, to: hole-in-the-rock}
    - until: {turn: 2, prompt: storm-cards}
    - emperor family-atomics
    - expect:
        public: {shield-wall: destroyed, board.hole-in-the-rock.emperor: 1}
        emperor: {hand: []}
  Imperial Basin:
    - emperor ship: {forces: 1, to: imperial-basin@11}
    - until: {turn: 2, prompt: storm-cards}
    - emperor family-atomics
    - expect:
        public: {shield-wall: destroyed, board.imperial-basin.emperor: 1}
        emperor: {hand: []}
  Pasty Mesa:
    - emperor ship: {forces: 1, to: pasty-mesa@8}
    - until: {turn: 2, prompt: storm-cards}
    - emperor family-atomics
    - expect:
        public: {shield-wall: destroyed, board.pasty-mesa.emperor: 1}
        emperor: {hand: []}
  Sihaya Ridge:
    - emperor ship: {forces: 1, to: sihaya-ridge}
    - until: {turn: 2, prompt: storm-cards}
    - emperor family-atomics
    - expect:
        public: {shield-wall: destroyed, board.sihaya-ridge.emperor: 1}
        emperor: {hand: []}
  The Minor Erg:
    - emperor ship: {forces: 1, to: the-minor-erg@8}
    - until: {turn: 2, prompt: storm-cards}
    - emperor family-atomics
    - expect:
        public: {shield-wall: destroyed, board.the-minor-erg.emperor: 1}
        emperor: {hand: []}
  not Arrakeen:
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {turn: 2, prompt: storm-cards}
    - emperor family-atomics:
      refused: card.family-atomics.condition
  not Basin:
    - emperor ship: {forces: 1, to: basin}
    - until: {turn: 2, prompt: storm-cards}
    - emperor family-atomics:
      refused: card.family-atomics.condition
  not Polar Sink:
    - emperor ship: {forces: 1, to: polar-sink}
    - until: {turn: 2, prompt: storm-cards}
    - emperor family-atomics:
      refused: card.family-atomics.condition
  not Red Chasm:
    - emperor ship: {forces: 1, to: red-chasm}
    - until: {turn: 2, prompt: storm-cards}
    - emperor family-atomics:
      refused: card.family-atomics.condition
  not with every force in reserves:
    - until: {turn: 2, prompt: storm-cards}
    - emperor family-atomics:
      refused: card.family-atomics.condition
