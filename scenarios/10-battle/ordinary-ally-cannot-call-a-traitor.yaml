title: An ally other than the Harkonnen cannot call its traitor in a battle that it does not fight
cites:
  - battle.traitor.call: rulebook p11
start:
  game: basic
  factions: {emperor: 8, guild: 11, atreides: 14}
  deal:
    traitors: {atreides: [guild-rep]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: atreides
  - atreides ally: emperor
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: tueks-sietch, against: guild}
  - emperor plan: {leader: bashar}
  - guild plan: {leader: guild-rep, dial: 2}
  - atreides call-traitor:
    refused: [battle.traitor.call, harkonnen.ally.traitor]
  - expect:
      public: {battle.winner: guild, battle.traitors: []}
