title: The Ixians and the Tleilaxu lose their own tokens to a traitor, and a Face Dancer wins neither back
cites:
  - tech-tokens.take
start:
  game: [basic, advanced]
  factions: {atreides: 8, ixians: 11, tleilaxu: 14}
  modules: [tech-tokens]
  deal:
    traitors: {atreides: [ctair-pilru, wykk]}
    face-dancers: [thufir-hawat]
steps:
  - until: {prompt: keep-traitor}
branches:
  the Ixians:
    - atreides keep-traitor: ctair-pilru
    - until: {phase: shipment, faction: ixians}
    - ixians ship: {forces: 1, to: arrakeen}
    - until: {prompt: fight}
    - atreides fight: {in: arrakeen, against: ixians}
    - atreides plan: {leader: thufir-hawat}
    - ixians plan: {leader: ctair-pilru}
    - atreides call-traitor
    - tleilaxu face-dance: {forces: 3}
    - expect: {atreides: {tech-tokens: [heighliners, spice-production]}, ixians: {tech-tokens: []}}
  the Tleilaxu:
    - atreides keep-traitor: wykk
    - until: {phase: shipment, faction: tleilaxu}
    - tleilaxu ship: {forces: 1, to: arrakeen}
    - until: {prompt: fight}
    - atreides fight: {in: arrakeen, against: tleilaxu}
    - atreides plan: {leader: thufir-hawat}
    - tleilaxu plan: {leader: wykk}
    - atreides call-traitor
    - tleilaxu face-dance: {forces: 3}
    - expect: {atreides: {tech-tokens: [axlotl-tanks, spice-production]}, tleilaxu: {tech-tokens: []}}
