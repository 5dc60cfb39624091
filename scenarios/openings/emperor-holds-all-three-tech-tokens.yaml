title: The Emperor wins two battles on turn 1, and holds all three Tech Tokens and no stronghold
cites:
  - tech-tokens.take
from: three-token-holders-meet-in-pasty-mesa.yaml
steps:
  - emperor fight: {in: pasty-mesa, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
  - atreides plan: {leader: duncan-idaho}
  - emperor fight: {in: pasty-mesa, against: harkonnen}
  - emperor plan: {leader: hasimir-fenring}
  - harkonnen plan: {leader: umman-kudu}
  - until: collection
  - expect:
      emperor: {tech-tokens: [axlotl-tanks, heighliners, spice-production], spice: 8}
      public: {factions: {atreides.tanks: 1, harkonnen.tanks: 1}}
