title: In Advanced, the Tleilaxu's ally revives at half price on each turn of the alliance
cites:
  - tleilaxu.ally.half-price: ix-tleilaxu p7
start:
  game: advanced
  factions: {tleilaxu: 8, atreides: 11, emperor: 14}
  deal:
    spice: [old-gap, red-chasm, shai-hulud, hagga-basin]
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 10, from: arrakeen, to: old-gap@10}  # 10 + 6 spice, and the worm kills them
  - until: {turn: 2, prompt: nexus}
  - tleilaxu ally: atreides
  - atreides ally: tleilaxu
  - until: {phase: revival, faction: atreides}
  - atreides revive: {forces: 3}
  - until: {turn: 3, phase: revival, faction: atreides}
  - atreides revive: {forces: 3}
  - expect:
      atreides: {spice: 14, tanks: 4}
      tleilaxu: {spice: 9}  # 5, and 1 + 1 on each turn
