title: The Tleilaxu, the Ixians and the Fremen get their tokens with their starting spice, wherever they sit
cites:
  - tech-tokens.first-owners
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, ixians: 14, tleilaxu: 17}
  modules: [tech-tokens]
branches:
  not while traitors are chosen:
    - until: {prompt: keep-traitor}
    - expect:
        public: {factions: {tleilaxu.tech-tokens: [], ixians.tech-tokens: [], fremen.tech-tokens: []}}
  before the Fremen place their forces:
    - until: {prompt: place}
    - expect:
        public: &owners
          factions.tleilaxu.tech-tokens: [axlotl-tanks]
          factions.ixians.tech-tokens: [heighliners]
          factions.fremen.tech-tokens: [spice-production]
          factions.emperor.tech-tokens: []
  none is left for the First Player:
    - until: spice-blow
    - expect:
        public: *owners
