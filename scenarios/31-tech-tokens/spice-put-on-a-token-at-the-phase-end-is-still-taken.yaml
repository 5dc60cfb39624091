title: Spice put on Axlotl Tanks in the last window of Revival is taken in that phase
cites:
  - tech-tokens.income.at-phase-end: ix-tleilaxu p5
start:
  game: basic
  factions: {tleilaxu: 8, atreides: 11, choam: 14, ixians: 17}
  modules: [tech-tokens]
  rulings: {free-revival-by-card: any-costless}
  deal:
    hands: {atreides: [tleilaxu-ghola]}
steps:
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 1, to: arrakeen}
  - until: battle
  - tleilaxu fight: {in: arrakeen, against: atreides}
  - tleilaxu plan: {leader: blin}
  - atreides plan: {leader: thufir-hawat, dial: 2}
  - until: {turn: 2, phase: revival, prompt: phase-end}
  - atreides tleilaxu-ghola: {forces: 2}
  - until: shipment
  - expect:
      public: {tech-income: 0}
      atreides: {tech-tokens: [axlotl-tanks, spice-production], spice: 12}  # 10, and 1 for each token
