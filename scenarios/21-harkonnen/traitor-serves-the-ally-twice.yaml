title: The ally keeps its support spice and its leader's freedom after a Harkonnen traitor, and may be served twice
cites:
  - harkonnen.ally.traitor: rulebook p17
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, guild: 14, atreides: 17}
  deal:
    traitors: {harkonnen: [staban-tuek, thufir-hawat]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: rim-wall-west}
  - until: {turn: 2, prompt: nexus}
  - emperor ally: harkonnen
  - harkonnen ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}
  - emperor move: {forces: 1, from: rim-wall-west, to: arrakeen}
  - until: battle
  - emperor fight: {in: tueks-sietch, against: guild}
  - emperor plan: {leader: bashar, dial: 2, spice: 2}
  - guild plan: {leader: staban-tuek}
  - harkonnen call-traitor
  # 10 - 2 - 2 + 5.
  - expect:
      emperor: {spice: 11, tanks: 0}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - harkonnen call-traitor
  - expect:
      emperor: {battle.winner: emperor, spice: 16}
      harkonnen: {spice: 12}
