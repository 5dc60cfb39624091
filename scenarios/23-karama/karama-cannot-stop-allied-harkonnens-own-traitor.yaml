title: A Karama cannot stop the traitor of allied Harkonnen in their own battle
cites:
  - karama.immune.advantages: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11, guild: 14}
  deal:
    hands: {guild: [karama]}
    traitors: {harkonnen: [staban-tuek]}
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - harkonnen ally: emperor
  - emperor ally: harkonnen
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: tueks-sietch}
  - until: battle
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: umman-kudu}
  - guild plan: {leader: staban-tuek}
  - harkonnen call-traitor
  - guild karama: {cancel: ally-traitor}
    refused: [karama.immune.advantages, karama.cancel]
  - expect:
      public: {battle.winner: harkonnen}
