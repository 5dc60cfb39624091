title: A traitor card that was turned down may be drawn as a Face Dancer, and one that was kept may not
notes: The draw is left open, so it takes the alphabetically first cards of the deck. The Emperor is dealt the first four.
cites:
  - face-dancers.draw
start:
  game: [basic, advanced]
  factions: {tleilaxu: 8, emperor: 11}
  deal:
    traitors: {emperor: [bashar, blin, burseg, caid]}
    face-dancers: [any, any, any]
steps:
  - until: {prompt: keep-traitor}
branches:
  bashar is kept:
    - emperor keep-traitor: bashar
    - expect:
        tleilaxu: {face-dancers: [blin, burseg, caid]}
  burseg is kept:
    - emperor keep-traitor: burseg
    - expect:
        tleilaxu: {face-dancers: [bashar, blin, caid]}
