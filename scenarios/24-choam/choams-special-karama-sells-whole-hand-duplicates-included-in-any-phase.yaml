title: CHOAM's special Karama sells a whole hand, duplicates included, in any phase
cites:
  - choam.special-karama: choam-richese p4
start:
  game: advanced
  factions: {choam: 8, atreides: 11, emperor: 14, guild: 17}
  deal:
    hands: {choam: [karama]}
    treachery: [shield, shield, baliset, hajr]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
branches:
  revival:
    - until: {phase: revival, faction: choam}
    - choam special-karama: {sell: [shield, shield, baliset, hajr]}
    - expect:
        choam: {spice: 18, hand: []}
        emperor: {spice: 14}
  the mentat pause:
    - until: mentat
    - choam special-karama: {sell: [baliset]}
    - expect:
        choam: {spice: 9, hand: [shield, shield, hajr]}
  the storm phase:
    - until: {turn: 2, phase: storm}
    - choam special-karama: {sell: [shield, shield]}
    - expect:
        choam: {spice: 12}
  under double:
    - until: mentat
    - choam inflation: double
    - until: {turn: 2, prompt: bid}
    - choam special-karama: {sell: [hajr]}
    - expect:  # 6 + 16 + 3
        choam: {spice: 25}
