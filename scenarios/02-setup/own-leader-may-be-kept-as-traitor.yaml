title: A faction may keep one of its own leaders, whom no opponent can then call
cites:
  - setup.traitor-own-leader: rulebook p6
  - battle.traitor.call: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, guild: 11}
  deal:
    traitors: {atreides: [staban-tuek, thufir-hawat]}
steps:
  - atreides keep-traitor: thufir-hawat
  - expect:
      atreides: {traitors: [thufir-hawat]}
      guild: {factions.atreides.traitors: hidden}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: tueks-sietch}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: thufir-hawat}
  - guild plan: {leader: staban-tuek}
  - guild call-traitor:
    refused: battle.traitor.call
  - atreides call-traitor:  # Staban Tuek went back under the deck
    refused: battle.traitor.call
