title: CHOAM, with 7 spice, attacks Atreides who hold three cards and 8 spice
cites:
  - choam.opening-income: choam-richese p7
start:
  game: advanced
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [tleilaxu-ghola], atreides: [crysknife], emperor: [karama]}
    treachery: [snooper, hajr]
    traitors: {atreides: [auditor]}
steps:
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - expect:
      atreides: {hand: [crysknife, snooper, hajr], spice: 8}
      choam: {spice: 7}  # 2 + 6 - 1
