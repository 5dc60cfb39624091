title: Cancelled Sardaukar count as ordinary forces in that battle only
cites:
  - karama.cancel.sardaukar: faq-2020 p7
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {guild: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {elite: 4}, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - guild karama: {cancel: sardaukar}
  - emperor plan: {leader: hasimir-fenring, dial: 2.5}
    refused: [karama.cancel.sardaukar, battle.advanced.dial]
  - emperor plan: {leader: hasimir-fenring, dial: 1}  # two tokens at a half each
  - harkonnen plan: {leader: umman-kudu}
  - expect:
      public: {battle.winner: emperor, board.carthag.emperor: {elite: 2}}
  - until: {turn: 2, phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: guild}
  - emperor plan: {leader: hasimir-fenring, dial: 2}
  - expect:
      emperor: {battle.plans.emperor.dial: 2}
