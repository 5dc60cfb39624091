title: Each of the five worthless cards sells for 2, down to an empty hand, and an ally gains nothing and cannot sell
cites:
  - choam.sell-worthless: choam-richese p7
start:
  game: [basic, advanced]
  factions: {choam: 8, emperor: 11, atreides: 14, guild: 17}
  deal:
    hands: {choam: [baliset]}
    treachery: [jubba-cloak, kulon, la-la-la, trip-to-gamont]
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1  # 2 + 8 - 4 = 6 spice
  - until: {turn: 2, prompt: nexus}
  - choam ally: emperor
  - emperor ally: choam
  - until: {prompt: phase-end}
  - emperor sell: [kulon]
    refused: choam.sell-worthless
  - choam sell: [baliset, jubba-cloak, kulon, la-la-la, trip-to-gamont]
  - expect:
      choam: {spice: 16, hand: []}
      emperor: {spice: 14}
