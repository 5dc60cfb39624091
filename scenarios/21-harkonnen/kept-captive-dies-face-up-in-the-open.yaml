title: A kept captive who is killed in battle or by Residual Poison lies face up for all to see
cites:
  - harkonnen.capture.use-once: rulebook p17
  - residual-poison.kill
start:
  game: advanced
  factions: {harkonnen: 8, guild: 11, emperor: 14, richese: 17}
  deal:
    hands: {emperor: [crysknife]}
    blind: [staban-tuek, staban-tuek]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: residual-poison, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: feyd-rautha}
  - guild plan: {leader: guild-rep}
  - harkonnen capture
  - harkonnen captive: keep
  - harkonnen fight: {in: carthag, against: emperor}
branches:
  while it lives:
    - expect:
        public: {factions.guild.dead-leaders: hidden}
  in battle:
    - harkonnen plan: {leader: staban-tuek}
    - emperor plan: {leader: bashar, weapon: crysknife}
    - expect:
        public: {factions.guild: {dead-leaders: [staban-tuek], face-down-leaders: []}, factions.harkonnen.captives: []}
  by residual poison:
    - emperor residual-poison
    - expect:
        public: {factions.guild: {dead-leaders: [staban-tuek], face-down-leaders: []}, factions.harkonnen.captives: []}
