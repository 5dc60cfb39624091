title: A dial that rested on CHOAM's offer is asked again if CHOAM takes the offer back
cites:
  - atreides.prescience.reanswer
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, choam: 14}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: choam
  - choam ally: emperor
  - choam permit: {spice: 2}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 9, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}  # 10 - 9 = 1 spice
  - atreides prescience: dial
  - emperor disclose: 6  # nine forces make 4.5, and 3 spice add 1.5
  - emperor bribe: {to: atreides, spice: 1}
    refused: atreides.prescience
  - choam permit: {spice: 0}
  - expect:
      public: {prompt: {name: disclose, factions: [emperor]}}
  - emperor disclose: 5
  - expect:
      atreides: {battle.plans.emperor.dial: 5}
