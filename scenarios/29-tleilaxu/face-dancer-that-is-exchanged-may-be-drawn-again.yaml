title: The card is shuffled in before the draw, so it may come straight back, and that uses up the exchange
cites:
  - face-dancers.exchange
start:
  game: [basic, advanced]
  factions: {emperor: 8, tleilaxu: 11}
  deal:
    face-dancers: [bashar, burseg, caid, caid]
steps:
  - until: mentat
  - tleilaxu exchange-face-dancer: caid
  - tleilaxu exchange-face-dancer: caid
    refused: face-dancers.exchange
  - until: {turn: 2, phase: storm}
  - expect:
      tleilaxu: {face-dancers: [bashar, burseg, caid]}
