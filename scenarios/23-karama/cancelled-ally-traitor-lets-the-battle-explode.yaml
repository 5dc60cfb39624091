title: A cancelled traitor no longer prevents an explosion
cites:
  - karama.cancel.ally-traitor: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {harkonnen: [kulon, baliset], guild: [karama], emperor: [lasgun]}
    treachery: [shield]
    traitors: {harkonnen: [staban-tuek]}
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {phase: bidding, faction: guild}
  - guild bid: 1
  - until: {turn: 2, prompt: nexus}
  - emperor ally: harkonnen
  - harkonnen ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}
  - until: battle
  - emperor fight: {in: tueks-sietch, against: guild}
  - emperor plan: {leader: caid, weapon: lasgun}
  - guild plan: {leader: staban-tuek, defense: shield}
  - harkonnen call-traitor
  - guild karama: {cancel: ally-traitor}
  - expect:
      public: {board.tueks-sietch: {emperor: 0, guild: 0}, factions.emperor.dead-leaders: [caid], factions.guild.dead-leaders: [staban-tuek]}
