title: The Atreides cannot ask a token's dial for their ally either
cites:
  - richese.no-field.prescience: revised-2.3 p25
start:
  game: basic
  factions: {harkonnen: 8, richese: 11, atreides: 14}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - harkonnen ally: atreides
  - atreides ally: harkonnen
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: carthag}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: carthag, against: richese}
  - atreides prescience: dial
    refused: richese.no-field.prescience
  - atreides prescience: leader
  - richese disclose: talis-balt
  - expect:
      harkonnen: {battle.plans.richese.leader: talis-balt}
