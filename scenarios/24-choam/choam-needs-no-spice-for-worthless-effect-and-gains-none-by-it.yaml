title: CHOAM needs no spice for a worthless effect, and gains none by it
cites:
  - choam.worthless.effect-instead: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11, emperor: 14, guild: 17}
  deal:
    hands: {choam: [baliset]}
    treachery: [jubba-cloak, kulon, la-la-la, trip-to-gamont]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 5  # 2 + 8 - 1 - 1 - 1 - 5 = 2 spice
  - until: {phase: revival, faction: choam}
  - choam la-la-la: atreides
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: meridian@2}
  - expect:
      choam: {spice: 0}
  - choam baliset: {against: atreides, in: meridian}
  - choam kulon
  - choam move: {forces: 1, from: meridian, to: cielago-north@2}
  - expect:
      choam: {spice: 0}
  - until: mentat
  - choam trip-to-gamont: {faction: atreides, from: arrakeen}
  - until: {turn: 2, prompt: jubba-cloak}
  - choam jubba-cloak: cielago-north
  - expect:
      choam: {spice: 0, hand: [], tanks: 0}
      public: {discards.size: 5}
