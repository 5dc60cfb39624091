title: A winner takes one token of a loser that has two, and chooses which
cites:
  - tech-tokens.take
from: ../openings/three-token-holders-meet-in-pasty-mesa.yaml
steps:
  - emperor fight: {in: pasty-mesa, against: harkonnen}
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: feyd-rautha}
  - fight: {in: pasty-mesa, between: [atreides, harkonnen]}
  - atreides plan: {leader: thufir-hawat}
  - harkonnen plan: {leader: umman-kudu}
branches:
  the one that the loser began with:
    - atreides take-token: axlotl-tanks
    - expect:
        public: {factions: {atreides.tech-tokens: [axlotl-tanks, heighliners], harkonnen.tech-tokens: [spice-production]}}
  the one that it has just won:
    - atreides take-token: spice-production
    - expect:
        public: {factions: {atreides.tech-tokens: [heighliners, spice-production], harkonnen.tech-tokens: [axlotl-tanks]}}
  not both:
    - atreides take-token: spice-production
    - atreides take-token: axlotl-tanks
      refused: tech-tokens.take
  unasked, the first by name:
    - expect:
        public: {factions: {atreides.tech-tokens: [axlotl-tanks, heighliners], harkonnen.tech-tokens: [spice-production]}}
