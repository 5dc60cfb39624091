title: Anyone may look through the spice discards (Basic)
cites:
  - secrecy.spice-discards
start:
  game: basic
  factions: {emperor: 8, guild: 11}
  deal:
    spice: [red-chasm, old-gap]
steps:
  - until: {turn: 2, phase: charity}
  - expect:
      public: {discards: {spice-a: old-gap, spice-cards: [red-chasm, old-gap]}}
      guild: {discards.spice-cards: [red-chasm, old-gap]}
