title: The winner takes the Tleilaxu's Tech Token before they reveal a Face Dancer, and keeps it
cites:
  - face-dancers.win-stands
  - tech-tokens.take
start:
  game: [basic, advanced]
  factions: {tleilaxu: 8, atreides: 11, emperor: 14}
  modules: [tech-tokens]
  deal:
    tech-tokens: [heighliners, spice-production]
    face-dancers: [thufir-hawat, burseg, caid]
steps:
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: tleilaxu}
  - tleilaxu fight: {in: arrakeen, against: atreides}
  - tleilaxu plan: {leader: blin}
  - atreides plan: {leader: thufir-hawat}
  - atreides take-token: axlotl-tanks
  - tleilaxu face-dance: {forces: 1}
  - expect:
      public:
        factions.atreides: {tech-tokens: [heighliners, axlotl-tanks], dead-leaders: [thufir-hawat]}
        factions.tleilaxu.tech-tokens: []
