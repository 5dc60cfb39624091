title: Anyone may look through both piles of spice discards (Advanced)
cites:
  - secrecy.spice-discards
start:
  game: advanced
  factions: {emperor: 8, guild: 11}
  deal:
    spice: [red-chasm, old-gap, shai-hulud, hagga-basin, south-mesa]
steps:
  - until: {turn: 2, prompt: nexus}
  - until: charity
  - expect:
      public: {discards: {spice-a: hagga-basin, spice-b: south-mesa, spice-cards: [red-chasm, old-gap, shai-hulud, hagga-basin, south-mesa]}}
