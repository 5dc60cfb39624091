title: Richese allies with the Atreides, who ship just before it on turn 2
cites:
  - alliance.form: rulebook p12
start:
  game: basic
  factions: {atreides: 8, richese: 11, guild: 14}
  deal:
    hands: {atreides: [baliset], richese: [snooper], guild: [karama]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: richese
  - richese ally: atreides
  - until: {turn: 2, phase: shipment, faction: atreides}
  - expect:
      richese: {ally: atreides, spice: 5}
      atreides: {spice: 10}
      guild: {spice: 5}
