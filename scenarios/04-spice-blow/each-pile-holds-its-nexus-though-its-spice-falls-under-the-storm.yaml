title: Each pile with a worm holds its Nexus, though its territory card falls under the storm
cites:
  - spice-blow.double-nexus: rulebook p13
  - spice-blow.in-storm: rulebook p8
start:
  game: advanced
  factions: [atreides, emperor]
  deal:
    spice: [red-chasm, south-mesa, shai-hulud, the-great-flat, shai-hulud, funeral-plain]
    storm: [2]
steps:
  - until: storm
  - atreides dial: 12
  - emperor dial: 0  # 1 + 12 = 13, and 15 on turn 2
  - until: {turn: 2, prompt: nexus}
  - expect:
      public: {discards: {spice-a: the-great-flat, spice-b: south-mesa}, board.the-great-flat.spice: 0}
  - atreides done
  - emperor done
  - expect:
      public: {prompt.name: nexus, discards.spice-b: funeral-plain, board.funeral-plain.spice: 0}
