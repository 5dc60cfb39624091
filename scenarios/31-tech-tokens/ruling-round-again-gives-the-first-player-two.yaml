title: Under round-again the third token of a game for two goes to the First Player, even one that began with its own
cites:
  - tech-tokens.unowned
start:
  game: [basic, advanced]
  factions: {emperor: 5, fremen: 14}
  modules: [tech-tokens]
  rulings: {tech-tokens-two-players: round-again}
  deal:
    tech-tokens: [heighliners, axlotl-tanks]
steps:
  - until: {prompt: dial}
  - fremen dial: 0
branches:
  the Emperor is first:
    - emperor dial: 0
    - expect:
        public: {factions: {emperor.tech-tokens: [heighliners, axlotl-tanks], fremen.tech-tokens: [spice-production]}}
  the Fremen are first:
    - emperor dial: 6
    - expect:
        public: {factions: {emperor.tech-tokens: [heighliners], fremen.tech-tokens: [spice-production, axlotl-tanks]}}
