title: The Emperor's Revival turn opens with a Karama and Tleilaxu Ghola in the Emperor's hand, and a Karama in the Tleilaxu's
cites:
  - bidding.sale: rulebook p8
from: tleilaxu-and-three-rivals-have-dead-advanced.yaml
deal:
  treachery: [karama, karama, tleilaxu-ghola]
steps:
  - until: {prompt: bid}
  - tleilaxu bid: 1  # 15 - 1 = 14 spice
  - atreides pass
  - emperor pass
  - harkonnen pass
  - atreides pass
  - emperor bid: 1
  - harkonnen pass
  - tleilaxu pass
  - atreides pass
  - emperor bid: 1  # 7 + 1 - 1 - 1 = 6 spice
  - until: {phase: revival, faction: emperor}
  - expect:
      emperor: {spice: 6, tanks: 3, hand: [karama, tleilaxu-ghola]}
      tleilaxu: {spice: 14, hand: [karama]}
