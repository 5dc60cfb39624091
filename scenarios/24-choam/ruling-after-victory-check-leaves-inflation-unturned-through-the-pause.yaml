title: Under the ruling after-victory-check the old side of the Inflation token governs the whole Mentat Pause
cites:
  - choam.inflation.flip: revised-2.3 p27
  - choam.inflation.no-bribes: revised-2.3 p27
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11}
  rulings: {inflation-flip-time: after-victory-check}
steps:
  - until: {prompt: inflation}
branches:
  placed on double:
    - choam inflation: double
    - until: {turn: 2, phase: mentat, prompt: phase-end}
    - expect:
        public: {inflation: double}
    - atreides bribe: {to: choam, spice: 1}
      refused: choam.inflation.no-bribes
    - until: {turn: 3, phase: storm}
    - expect:
        public: {inflation: cancel}
  placed on cancel:
    - choam inflation: cancel
    - until: {turn: 2, phase: mentat, prompt: phase-end}
    - atreides bribe: {to: choam, spice: 1}
    - until: {turn: 3, phase: mentat, prompt: phase-end}
    - atreides bribe: {to: choam, spice: 1}
      refused: choam.inflation.no-bribes
    - until: {turn: 4, phase: storm}
    - expect:
        public: {inflation: none}
