title: A Karama stops the exchange of any Face Dancer for that turn, and the card stays unshown
cites:
  - tleilaxu.karama.face-dancers: ix-tleilaxu p12
start:
  game: [basic, advanced]
  factions: {emperor: 8, choam: 11, tleilaxu: 14}  # with CHOAM the Pause has windows left after the Karama
  deal:
    hands: {emperor: [karama]}
    face-dancers: [bashar, burseg, caid, lady-jalma]
steps:
  - until: mentat
  - tleilaxu exchange-face-dancer: caid
  - emperor karama: {cancel: tleilaxu-face-dancer}
branches:
  the card stays:
    - expect:
        tleilaxu: {face-dancers: [bashar, burseg, caid]}
        emperor: {hand: [], factions.tleilaxu: {face-dancers: hidden, revealed-face-dancers: []}}
  no second try, with that card or another:
    - tleilaxu exchange-face-dancer: caid
      refused: tleilaxu.karama.face-dancers
    - tleilaxu exchange-face-dancer: bashar
      refused: tleilaxu.karama.face-dancers
  the next turn is free:
    - until: {turn: 2, phase: mentat}
    - tleilaxu exchange-face-dancer: caid
    - expect:
        tleilaxu: {face-dancers: [bashar, burseg, lady-jalma]}
