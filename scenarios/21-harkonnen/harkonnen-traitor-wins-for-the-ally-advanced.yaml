title: A Harkonnen traitor wins the ally's battle, and the ally takes the spice (Advanced)
cites:
  - harkonnen.ally.traitor: rulebook p17
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, guild: 14, atreides: 17}
  deal:
    traitors: {harkonnen: [staban-tuek, bashar]}
    spice: [broken-land, cielago-north, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: harkonnen
  - harkonnen ally: emperor
branches:
  the ally's opponent:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 4, to: tueks-sietch}  # 10 - 4 = 6 spice
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: tueks-sietch, against: guild}
    - emperor plan: {leader: bashar, dial: 1}
    - guild plan: {leader: staban-tuek}
    - harkonnen call-traitor
    - expect:
        emperor: {battle: {winner: emperor, traitors: [staban-tuek]}, spice: 11, tanks: 0, dead-leaders: []}
        guild: {tanks: 5, dead-leaders: [staban-tuek]}
  the ally itself:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 4, to: tueks-sietch}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: tueks-sietch, against: guild}
    - emperor plan: {leader: bashar}
    - guild plan: {leader: esmar-tuek}
    - harkonnen call-traitor:
      refused: [harkonnen.ally.traitor, battle.traitor.call]
  the ally cannot make the call:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 4, to: tueks-sietch}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: tueks-sietch, against: guild}
    - emperor plan: {leader: bashar}
    - guild plan: {leader: staban-tuek}
    - emperor call-traitor:
      refused: battle.traitor.call
  a battle of strangers:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 4, to: tueks-sietch}
    - until: {phase: battle, faction: guild}
    - guild fight: {in: tueks-sietch, against: atreides}
    - atreides plan: {leader: duncan-idaho}
    - guild plan: {leader: staban-tuek}
    - harkonnen call-traitor:
      refused: [harkonnen.ally.traitor, battle.traitor.call]
