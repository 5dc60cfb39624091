title: Double bars bribes from the Mentat Pause in which it is placed until it is turned over
cites:
  - choam.inflation.no-bribes: revised-2.3 p27
start:
  game: [basic, advanced]
  factions: {emperor: 8, choam: 11}
steps:
  - until: {phase: mentat, prompt: inflation}
  - choam inflation: double
  - until: {phase: mentat, prompt: phase-end}
branches:
  in that pause:
    - emperor bribe: {to: choam, spice: 2}
      refused: choam.inflation.no-bribes
    - choam bribe: {to: emperor, spice: 2}
      refused: choam.inflation.no-bribes
  in the last phase before the next pause:
    - until: {turn: 2, phase: collection}
    - emperor bribe: {to: choam, spice: 2}
      refused: choam.inflation.no-bribes
  once it shows Cancel:
    - until: {turn: 2, phase: mentat, prompt: phase-end}
    - emperor bribe: {to: choam, spice: 2}
    - expect:
        choam: {inflation: cancel, bribes: 2}
