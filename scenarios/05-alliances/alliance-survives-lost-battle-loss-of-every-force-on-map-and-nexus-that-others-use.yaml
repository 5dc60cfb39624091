title: An alliance survives a lost battle, the loss of every force on the map and a Nexus that others use
cites:
  - alliance.only-at-nexus: rulebook p12
  - alliance.break: rulebook p12
  - alliance.form: rulebook p12
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11, guild: 14, emperor: 17}
  deal:
    spice: [broken-land, shai-hulud, red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - guild ally: harkonnen
  - harkonnen ally: guild
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 10, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: dr-wellington-yueh}
  - harkonnen plan: {leader: feyd-rautha}
  - until: {turn: 3, prompt: nexus}
  - guild break-alliance
  - until: charity
  - expect:
      atreides: {ally: emperor}
      emperor: {ally: atreides}
      harkonnen: {ally: none}
