title: A token hides Richese's dial in a battle against the Atreides' ally, and never the dial of Richese's own opponent
cites:
  - richese.no-field.prescience: revised-2.3 p25
start:
  game: [basic, advanced]
  factions: {richese: 8, atreides: 11, harkonnen: 14}
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
branches:
  against their ally:
    - until: {turn: 2, prompt: nexus}
    - atreides ally: harkonnen
    - harkonnen ally: atreides
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: carthag}
    - until: {phase: battle, faction: richese}
    - richese fight: {in: carthag, against: harkonnen}
    - atreides prescience: dial
      refused: richese.no-field.prescience
    - atreides prescience: weapon
    - richese disclose: none
    - expect:
        harkonnen: {battle.plans.richese.weapon: none}
  as their ally:
    - until: {turn: 2, prompt: nexus}
    - atreides ally: richese
    - richese ally: atreides
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, to: carthag}
    - until: {phase: battle, faction: richese}
    - richese fight: {in: carthag, against: harkonnen}
    - atreides prescience: dial
    - harkonnen disclose: 2
    - expect:
        richese: {battle.plans.harkonnen.dial: 2}
