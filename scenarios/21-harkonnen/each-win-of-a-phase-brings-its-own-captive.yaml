title: The second win of a phase brings a captive whether the first was kept, executed or cancelled
cites:
  - harkonnen.capture: rulebook p17
  - karama.cancel.capture: faq-2020 p7
start:
  game: advanced
  factions: {harkonnen: 8, atreides: 11, guild: 14}
  deal:
    hands: {guild: [karama]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: tueks-sietch}
  - harkonnen move: {forces: 2, from: carthag, to: arrakeen}
  - until: {prompt: fight}
  - harkonnen fight: {in: arrakeen, against: atreides}
  - harkonnen plan: {leader: feyd-rautha}
  - atreides plan: {leader: dr-wellington-yueh}
  - harkonnen capture
branches:
  kept:
    - harkonnen captive: keep
    - harkonnen fight: {in: tueks-sietch, against: guild}
    - harkonnen plan: {leader: beast-rabban}
    - guild plan: {leader: guild-rep}
    - harkonnen capture
    - expect:
        public: {prompt: {name: captive, factions: [harkonnen]}}
  executed:
    - harkonnen captive: kill
    - harkonnen fight: {in: tueks-sietch, against: guild}
    - harkonnen plan: {leader: beast-rabban}
    - guild plan: {leader: guild-rep}
    - harkonnen capture
    - expect:
        public: {prompt: {name: captive, factions: [harkonnen]}}
  cancelled by a bystander:
    - guild karama: {cancel: capture}
    - harkonnen fight: {in: tueks-sietch, against: guild}
    - harkonnen plan: {leader: beast-rabban}
    - guild plan: {leader: guild-rep}
    - harkonnen capture
    - expect:
        public: {prompt: {name: captive, factions: [harkonnen]}}
