title: With the Harkonnen's call for their ally cancelled, the battle is decided by its totals (Basic)
cites:
  - karama.cancel.ally-traitor: faq-2020 p7
start:
  game: basic
  factions: {emperor: 8, guild: 11, harkonnen: 14}
  deal:
    hands: {guild: [karama]}
    traitors: {harkonnen: [staban-tuek]}
    spice: [red-chasm, shai-hulud, old-gap]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: harkonnen
  - harkonnen ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: tueks-sietch, against: guild}
branches:
  left alone:
    - emperor plan: {leader: bashar}
    - guild plan: {leader: staban-tuek}
    - harkonnen call-traitor
    - expect:
        public: {battle.winner: emperor, factions.guild.dead-leaders: [staban-tuek]}
  cancelled:
    - guild karama: {cancel: ally-traitor}
      refused: karama.cancel.ally-traitor
    - emperor plan: {leader: bashar}
    - guild plan: {leader: staban-tuek}
    - harkonnen call-traitor
    - guild karama: {cancel: ally-traitor}
    - expect:
        public: {battle.winner: guild, factions.guild.dead-leaders: [], board.tueks-sietch: {guild: 5, emperor: 0}}
