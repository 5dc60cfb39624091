title: The two sides of the latest battle dial, and go on dialing through a turn without one
cites:
  - storm.later-dialers: rulebook p7
start:
  game: basic
  factions: {atreides: 8, emperor: 11, harkonnen: 14, guild: 17}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
branches:
  one battle:
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor plan: {leader: bashar}
    - harkonnen plan: {leader: feyd-rautha}
    - until: {turn: 2, prompt: dial}
    - expect:
        public: {prompt.factions: [emperor, harkonnen]}
    - atreides dial: 1
      refused: storm.later-dialers
    - until: {turn: 3, prompt: dial}
    - expect:
        public: {prompt.factions: [emperor, harkonnen]}
  two battles:
    - emperor move: {forces: 1, from: carthag, to: arrakeen}
    - until: {phase: battle, faction: atreides}
    - atreides fight: {in: arrakeen, against: emperor}
    - atreides plan: {leader: thufir-hawat}
    - emperor plan: {leader: caid}
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor plan: {leader: bashar}
    - harkonnen plan: {leader: feyd-rautha}
    - until: {turn: 2, prompt: dial}
    - expect:
        public: {prompt.factions: [emperor, harkonnen]}
