title: The spice paid for each killed CHOAM leader is its printed strength
cites:
  - choam.leaders: choam-richese p3
start:
  game: [basic, advanced]
  factions: {choam: 8, atreides: 11}
  deal:
    hands: {atreides: [crysknife]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
branches:
  frankos aru:
    - choam plan: {leader: frankos-aru}
    - expect:
        atreides: {spice: 14}  # 10 + 4
  lady jalma:
    - choam plan: {leader: lady-jalma}
    - expect:
        atreides: {spice: 14}  # 10 + 4
  rajiv londine:
    - choam plan: {leader: rajiv-londine}
    - expect:
        atreides: {spice: 13}  # 10 + 3
  duke verdun:
    - choam plan: {leader: duke-verdun}
    - expect:
        atreides: {spice: 13}  # 10 + 3
  viscount tull:
    - choam plan: {leader: viscount-tull}
    - expect:
        atreides: {spice: 12}  # 10 + 2
