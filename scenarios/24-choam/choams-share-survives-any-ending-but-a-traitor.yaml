title: CHOAM takes its share of a battle that it wins, loses or sees explode, and none if either side calls a traitor
cites:
  - choam.forces.income: revised-2.3 p27
  - choam.forces.traitor: revised-2.3 p27
  - choam.forces.own-spice: revised-2.3 p27
start:
  game: advanced
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [lasgun], atreides: [shield]}
    traitors: {choam: [duncan-idaho], atreides: [duke-verdun]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 4, to: arrakeen}  # 2 + 6 - 4 = 4 spice
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
branches:
  it wins:
    - choam plan: {leader: frankos-aru, dial: 1, spice: 1}
    - atreides plan: {leader: dr-wellington-yueh, dial: 4, spice: 4}
    - until: collection
    - expect:
        choam: {spice: 5}  # 4 - 1 + 2
  it loses:
    - choam plan: {leader: frankos-aru, dial: 1, spice: 1}
    - atreides plan: {leader: thufir-hawat, dial: 4, spice: 4}
    - until: collection
    - expect:
        choam: {spice: 5}  # 4 - 1 + 2
  an explosion:
    - choam plan: {leader: frankos-aru, weapon: lasgun}
    - atreides plan: {leader: thufir-hawat, defense: shield, dial: 4, spice: 4}
    - until: collection
    - expect:
        choam: {spice: 6}  # 4 + 2
  it calls a traitor:
    - choam plan: {leader: frankos-aru}
    - atreides plan: {leader: duncan-idaho, dial: 4, spice: 4}
    - choam call-traitor
    - until: collection
    - expect:
        choam: {spice: 6}  # 4, and 2 for Duncan Idaho
  it is betrayed:
    - choam plan: {leader: duke-verdun}
    - atreides plan: {leader: thufir-hawat, dial: 4, spice: 4}
    - atreides call-traitor
    - until: collection
    - expect:
        choam: {spice: 4}  # no share
  both are betrayed:
    - choam plan: {leader: duke-verdun}
    - atreides plan: {leader: duncan-idaho, dial: 4, spice: 4}
    - choam call-traitor
    - atreides call-traitor
    - until: collection
    - expect:
        choam: {spice: 4}  # no share
