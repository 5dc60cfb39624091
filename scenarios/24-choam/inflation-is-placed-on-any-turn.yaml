title: A token first placed on a later turn, by an allied CHOAM, runs the same course
cites:
  - choam.inflation.place: revised-2.3 p27
  - choam.inflation.flip: revised-2.3 p27
start:
  game: advanced
  factions: {choam: 8, emperor: 11}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - choam ally: emperor
  - emperor ally: choam
  - until: {prompt: inflation}  # 2 + 4 + 4 = 10 spice
branches:
  double:
    - choam inflation: double
    - until: {turn: 3, prompt: charity}
    - expect:
        choam: {spice: 18, inflation: double}
    - until: {turn: 4, prompt: charity}
    - expect:
        choam: {spice: 18, inflation: cancel}
    - until: {turn: 5, prompt: charity}
    - expect:
        choam: {spice: 22, inflation: none}
  cancel:
    - choam inflation: cancel
    - until: {turn: 3, prompt: charity}
    - expect:
        choam: {spice: 10, inflation: cancel}
    - until: {turn: 4, prompt: charity}
    - expect:
        choam: {spice: 18, inflation: double}
    - until: {turn: 5, prompt: charity}
    - expect:
        choam: {spice: 22, inflation: none}
