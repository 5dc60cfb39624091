title: Under seen-then-hidden a worm cannot be looked up once a territory card covers it
cites:
  - secrecy.spice-discards
start:
  game: basic
  factions: {emperor: 8, atreides: 11}
  rulings: {spice-discard-visibility: seen-then-hidden}
  deal:
    spice: [red-chasm, shai-hulud, old-gap]
steps:
  - until: {turn: 2, prompt: nexus}
  - expect:
      public: {discards.spice-cards: [old-gap]}
