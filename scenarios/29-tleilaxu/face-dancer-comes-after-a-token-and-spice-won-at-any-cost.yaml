title: A winner with no leader or force left keeps its token and the spice for its leader when a Face Dancer is revealed
cites:
  - face-dancers.win-stands
  - tech-tokens.take
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11, tleilaxu: 14}
  modules: [tech-tokens]
  deal:
    hands: {emperor: [crysknife]}
    face-dancers: [jamis, wykk, blin]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: {prompt: fight}
  - fremen fight: {in: sietch-tabr, against: emperor}
  - fremen plan: {leader: jamis, dial: 10}
  - emperor plan: {leader: bashar, weapon: crysknife}
  - tleilaxu face-dance
  - expect:
      fremen: {battle.winner: fremen, spice: 5, tech-tokens: [heighliners, spice-production]}  # 3 + 2
