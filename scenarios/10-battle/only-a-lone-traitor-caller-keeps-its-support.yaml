title: A winner by traitor keeps its support, but after two calls both sides pay
cites:
  - battle.advanced.traitor-keeps-spice: rulebook p13
  - battle.advanced.spice-paid: rulebook p13
start:
  game: advanced
  factions: {atreides: 8, guild: 11, emperor: 14}
  deal:
    traitors: {atreides: [staban-tuek], guild: [gurney-halleck]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: gurney-halleck, dial: 2, spice: 2}
  - guild plan: {leader: staban-tuek, dial: 3, spice: 3}
branches:
  one call:
    - guild call-traitor
    - expect:
        guild: {spice: 13, tanks: 0}  # 9 + 4
        atreides: {spice: 4}
  two calls:
    - atreides call-traitor
    - guild call-traitor
    - expect:
        guild: {spice: 6}
        atreides: {spice: 4}
