title: A Harkonnen call that was cancelled in one of the ally's battles leaves them free to call in the next
cites:
  - karama.cancel.ally-traitor: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, atreides: 14, guild: 17}
  deal:
    hands: {guild: [karama]}
    traitors: {harkonnen: [thufir-hawat, staban-tuek]}
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]  # a Nexus on turn 2 of either game
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: rim-wall-west}
  - until: {turn: 2, prompt: nexus}
  - emperor ally: harkonnen
  - harkonnen ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: tueks-sietch}
  - emperor move: {forces: 1, from: rim-wall-west, to: arrakeen}
  - until: {prompt: fight}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - harkonnen call-traitor
  - guild karama: {cancel: ally-traitor}
  - expect:
      public: {battle.winner: atreides}
  - emperor fight: {in: tueks-sietch, against: guild}
  - emperor plan: {leader: caid}
  - guild plan: {leader: staban-tuek}
  - harkonnen call-traitor
  - expect:
      public: {battle.winner: emperor}
