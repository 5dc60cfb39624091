title: The Inflation token turns as the Mentat Pause opens, so its new side governs bribes in that pause
cites:
  - choam.inflation.flip: revised-2.3 p27
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11}
steps:
  - until: {prompt: inflation}
  - choam inflation: double
  - until: {turn: 2, prompt: phase-end, phase: mentat}
  - expect:
      public: {inflation: cancel}
  - atreides bribe: {to: choam, spice: 1}
  - until: {turn: 3, prompt: phase-end, phase: mentat}
  - expect:
      public: {inflation: none}
