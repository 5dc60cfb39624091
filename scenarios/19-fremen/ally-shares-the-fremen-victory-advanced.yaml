title: The Fremen's ally shares their special victory (Advanced)
cites:
  - fremen.ally.victory: rulebook p16
start:
  game: advanced
  factions: {fremen: 8, emperor: 11}  # no Guild, whose own victory a ruling may put first
  turns: 2
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud, old-gap]
steps:
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - until: game-over
  - expect:
      public: {winners: [fremen, emperor], victory: fremen}
