title: The Cheap Hero card can be drawn and put back in the exchange of Face Dancers
cites:
  - face-dancers.exchange
start:
  game: [basic, advanced]
  factions: {emperor: 8, tleilaxu: 11}
  deal:
    face-dancers: [bashar, burseg, caid, cheap-hero, zoal]
steps:
  - until: mentat
  - tleilaxu exchange-face-dancer: caid
  - expect:
      tleilaxu: {face-dancers: [bashar, burseg, cheap-hero]}
  - until: {turn: 2, phase: mentat}
  - tleilaxu exchange-face-dancer: cheap-hero
  - expect:
      tleilaxu: {face-dancers: [bashar, burseg, zoal]}
