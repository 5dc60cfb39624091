title: A Face Dancer undoes no capture of a token and wins none, and its forces do not trigger Heighliners
cites:
  - tech-tokens.take
  - tech-tokens.heighliners.not-triggered: ix-tleilaxu p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, tleilaxu: 14}
  modules: [tech-tokens]
  deal:
    tech-tokens: [heighliners, spice-production]
    face-dancers: [thufir-hawat]
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  another faction lost:
    - emperor ship: {forces: 1, to: arrakeen}
    - until: battle
    - emperor fight: {in: arrakeen, against: atreides}
    - emperor plan: {leader: bashar}
    - atreides plan: {leader: thufir-hawat}
    - until: {prompt: face-dance}
    - expect:
        atreides: {tech-tokens: [heighliners, spice-production]}
    - tleilaxu face-dance: {forces: 3}
    - until: mentat
    - expect:
        atreides: {tech-tokens: [heighliners, spice-production], spice: 10}
        tleilaxu: {tech-tokens: [axlotl-tanks], board.arrakeen.tleilaxu: 3}
  the Tleilaxu lost:
    - until: {phase: shipment, faction: tleilaxu}
    - tleilaxu ship: {forces: 1, to: arrakeen}
    - until: battle
    - atreides fight: {in: arrakeen, against: tleilaxu}
    - atreides plan: {leader: thufir-hawat}
    - tleilaxu plan: {leader: blin}
    - tleilaxu face-dance: {forces: 3}
    - until: mentat
    - expect:
        atreides: {tech-tokens: [axlotl-tanks, spice-production]}
        tleilaxu: {tech-tokens: []}
        emperor: {spice: 11}  # for the shipment alone
