title: A bribe paid in the Mentat Pause is collected in it only if it comes before that pause's collection
cites:
  - bribes.not-in-mentat: rulebook p12
  - mentat.collect-bribes: faq-2020 p9
start:
  game: [basic, advanced]
  factions: {emperor: 8, choam: 11}
branches:
  before the collection:
    - until: mentat
    - emperor bribe: {to: choam, spice: 2}
    - until: {turn: 2, phase: storm}
    - expect:
        choam: {spice: 8, bribes: 0} # 2, and 4 in Charity, and the bribe
        emperor: {spice: 8}
  after the collection:
    - until: {phase: mentat, prompt: inflation}
    - emperor bribe: {to: choam, spice: 2}
    - until: {turn: 2, phase: mentat}
    - expect:
        choam: {spice: 10, bribes: 2} # 2, and 4 in each Charity
        emperor: {spice: 8}
    - until: {turn: 3, phase: storm}
    - expect:
        choam: {spice: 12, bribes: 0}
  not once inflation shows double:
    - until: {phase: mentat, prompt: inflation}
    - choam inflation: double
    - until: {phase: mentat, prompt: phase-end}
    - emperor bribe: {to: choam, spice: 2}
      refused: choam.inflation.no-bribes
