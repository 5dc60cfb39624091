title: Three Face Dancers are drawn in private once the last traitor is kept, and may name any leaders, the Tleilaxu's own too
cites:
  - face-dancers.draw
start:
  game: [basic, advanced]
  factions: {tleilaxu: 8, emperor: 11, fremen: 14}
  deal:
    traitors: {emperor: [chani], fremen: [caid]}
    face-dancers: [zoal, stilgar, hasimir-fenring]
steps:
  - until: {prompt: keep-traitor}
  - emperor keep-traitor: chani
  - expect:
      tleilaxu: {face-dancers: []}
  - fremen keep-traitor: caid
  - expect:
      tleilaxu: {prompt.name: place, face-dancers: [zoal, stilgar, hasimir-fenring]}
      fremen: {factions.tleilaxu.face-dancers: hidden}
      public: {factions.tleilaxu: {face-dancers: hidden, revealed-face-dancers: []}}
