title: Under the ruling added-with-choam Kull Wahad stops the Karama of CHOAM's ally too, whose bid may count CHOAM's spice
cites:
  - choam.worthless.kull-wahad: choam-richese p7
start:
  game: basic
  factions: {guild: 8, choam: 11, emperor: 14}
  decks: [base]
  rulings: {kull-wahad-availability: added-with-choam}
  deal:
    hands: {choam: [kull-wahad], guild: [karama]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - choam ally: guild
  - guild ally: choam
  - until: {prompt: bid, faction: guild}
  - choam permit: {spice: 3}
  - guild bid: {spice: 9, karama: true}
    refused: choam.worthless.kull-wahad
  - guild bid: {spice: 8, karama: true}
  - choam pass
  - emperor pass
branches:
  stopped:
    - choam kull-wahad
    - expect:
        guild: {spice: 0, hand-size: 2}
        choam: {spice: 11}  # 2 + 6 + 6 - 3
        emperor: {spice: 18}
  not stopped:
    - expect:
        guild: {spice: 5, hand-size: 1}
        choam: {spice: 14}
