title: Prescience is asked once a battle, before the plans, and an answer ends with its battle
cites:
  - atreides.prescience: rulebook p17
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
branches:
  once in each:
    - atreides prescience: dial
    - guild disclose: 1
    - atreides prescience: leader
      refused: atreides.prescience
    - atreides plan: {leader: duncan-idaho}
    - guild plan: {leader: staban-tuek, dial: 1}
    - atreides fight: {in: carthag, against: harkonnen}
    - atreides prescience: leader
    - harkonnen disclose: feyd-rautha
    - harkonnen plan: {leader: feyd-rautha, dial: 2}
    - expect:
        atreides: {battle.plans.harkonnen: {leader: feyd-rautha, dial: hidden}}
  not after a plan:
    - guild plan: {leader: staban-tuek}
    - atreides prescience: leader
      refused: atreides.prescience
  not by the opponent:
    - guild prescience: leader
      refused: atreides.prescience
