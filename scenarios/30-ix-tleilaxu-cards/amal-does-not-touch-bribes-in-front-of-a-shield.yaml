title: Amal leaves a bribe whole, even as the Mentat Pause opens, and halves it once it has been collected
cites:
  - amal.effect
  - amal.timing
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {emperor: [amal]}
steps:
  - until: revival
  - emperor bribe: {to: fremen, spice: 5}
branches:
  in the mentat pause:
    - until: mentat
    - emperor amal
    - expect:
        emperor: {spice: 2}
        fremen: {spice: 1, bribes: 5}
    - until: {turn: 2, phase: storm}
    - expect:
        fremen: {spice: 6, bribes: 0}
  in the next turn:
    - until: {turn: 2, phase: storm}
    - emperor amal
    - expect:
        fremen: {spice: 4}  # half of 3 + 5
