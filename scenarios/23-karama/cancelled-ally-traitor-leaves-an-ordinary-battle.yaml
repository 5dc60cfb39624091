title: After a cancelled traitor the weapons and totals decide, and later calls stand
cites:
  - karama.cancel.ally-traitor: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {guild: 8, emperor: 11, harkonnen: 14, atreides: 17}
  deal:
    hands: {atreides: [karama], guild: [chaumas]}
    traitors: {harkonnen: [staban-tuek, esmar-tuek], guild: [caid]}
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: harkonnen
  - harkonnen ally: emperor
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: pasty-mesa@6}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: tueks-sietch}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: pasty-mesa@6}
  - until: battle
  - guild fight: {in: tueks-sietch, against: emperor}
branches:
  the ally wins on totals:
    - guild plan: {leader: staban-tuek}
    - emperor plan: {leader: hasimir-fenring, dial: 1}
    - harkonnen call-traitor
    - atreides karama: {cancel: ally-traitor}
    - expect:
        emperor: {battle.winner: emperor, spice: 6, factions.guild.dead-leaders: []}
  a weapon kills the ally's leader:
    - guild plan: {leader: staban-tuek, weapon: chaumas}
    - emperor plan: {leader: hasimir-fenring}
    - harkonnen call-traitor
    - atreides karama: {cancel: ally-traitor}
    - expect:
        emperor: {battle.winner: guild, dead-leaders: [hasimir-fenring]}
  the opponent's own traitor stands:
    - guild plan: {leader: staban-tuek}
    - emperor plan: {leader: caid}
    - harkonnen call-traitor
    - guild call-traitor
    - atreides karama: {cancel: ally-traitor}
    - expect:
        public: {battle.winner: guild, board.tueks-sietch.guild: 5, factions.guild.dead-leaders: [], factions.emperor.dead-leaders: [caid]}
  another traitor in their own next battle:
    - guild plan: {leader: staban-tuek}
    - emperor plan: {leader: bashar}
    - harkonnen call-traitor
    - atreides karama: {cancel: ally-traitor}
    - guild fight: {in: pasty-mesa, against: harkonnen}
    - guild plan: {leader: esmar-tuek}
    - harkonnen plan: {leader: umman-kudu}
    - harkonnen call-traitor
    - expect:
        public: {battle.winner: harkonnen}
