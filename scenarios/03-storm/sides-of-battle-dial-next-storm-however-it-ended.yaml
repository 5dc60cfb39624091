title: The sides of a battle dial the next storm however it ended
cites:
  - storm.later-dialers: rulebook p7
start:
  game: basic
  factions: {atreides: 8, emperor: 11, harkonnen: 14, guild: 17}
  deal:
    hands: {emperor: [lasgun], harkonnen: [shield, cheap-hero]}
    traitors: {emperor: [umman-kudu], harkonnen: [bashar]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {prompt: fight}
  - emperor fight: {in: carthag, against: harkonnen}
branches:
  an explosion:
    - emperor plan: {leader: caid, weapon: lasgun}
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
    - until: {turn: 2, prompt: dial}
    - expect:
        public: {prompt.factions: [emperor, harkonnen]}
  two traitors:
    - emperor plan: {leader: bashar}
    - harkonnen plan: {leader: umman-kudu}
    - emperor call-traitor
    - harkonnen call-traitor
    - until: {turn: 2, prompt: dial}
    - expect:
        public: {prompt.factions: [emperor, harkonnen]}
  a tie:
    - emperor plan: {leader: caid}
    - harkonnen plan: {leader: piter-de-vries}
    - until: {turn: 2, prompt: dial}
    - expect:
        public: {prompt.factions: [emperor, harkonnen]}
  a Cheap Hero:
    - emperor plan: {leader: caid}
    - harkonnen plan: {leader: cheap-hero}
    - until: {turn: 2, prompt: dial}
    - expect:
        public: {prompt.factions: [emperor, harkonnen]}
  a later turn's battle replaces them:
    - emperor plan: {leader: caid}
    - harkonnen plan: {leader: feyd-rautha}
    - until: {turn: 2, phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: tueks-sietch}
    - until: {prompt: fight}
    - atreides fight: {in: tueks-sietch, against: guild}
    - atreides plan: {leader: dr-wellington-yueh}
    - guild plan: {leader: staban-tuek}
    - until: {turn: 3, prompt: dial}
    - expect:
        public: {prompt.factions: [atreides, guild]}
