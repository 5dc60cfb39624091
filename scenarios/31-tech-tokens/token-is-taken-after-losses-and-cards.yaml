title: The winner takes its token after its losses and cards, and before a capture
cites:
  - tech-tokens.take
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, atreides: 14}
  modules: [tech-tokens]
  deal:
    tech-tokens: [axlotl-tanks, spice-production, heighliners]
    hands: {harkonnen: [kulon, shield]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: battle
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: bashar}
  - harkonnen plan: {leader: feyd-rautha, dial: 1, weapon: kulon}
  - until: {prompt: discard}
  - expect:
      public: {factions.emperor.tech-tokens: [axlotl-tanks]}
  - harkonnen discard: [kulon]
  - until: {prompt: take-token}
  - expect:
      harkonnen: {tanks: 2, hand: [shield], tech-tokens: [spice-production]}
  - until: {prompt: capture}
  - expect:
      harkonnen: {tech-tokens: [axlotl-tanks, spice-production]}
