title: The free revivals come anew each turn, and unused ones are not added to them
cites:
  - revival.free: rulebook p9
  - revival.paid: rulebook p9
start:
  game: basic
  factions: {emperor: 8, atreides: 11}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 6, to: arrakeen}
  - until: {prompt: fight}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - until: {turn: 2, phase: revival, faction: emperor}
branches:
  used on both turns:
    - emperor revive: {forces: 1}
    - until: {turn: 3, phase: revival, faction: emperor}
    - emperor revive: {forces: 1}
    - expect:
        emperor: {spice: 4, tanks: 4}
  unused on the first:
    - until: {turn: 3, phase: revival, faction: emperor}
    - emperor revive: {forces: 2}
    - expect:
        emperor: {spice: 2, tanks: 4}
  paid ones cost the same on both:
    - emperor revive: {forces: 2}
    - until: {turn: 3, phase: revival, faction: emperor}
    - emperor revive: {forces: 2}
    - expect:
        emperor: {spice: 0, tanks: 2}
