title: Tleilaxu without spice pay for their own revival with what they have just been paid
cites:
  - tleilaxu.revival.payments: ix-tleilaxu p7
  - tleilaxu.revival.half-price: ix-tleilaxu p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, tleilaxu: 14}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: arrakeen}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: carthag}
  - until: {phase: shipment, faction: tleilaxu}
  - tleilaxu ship: {forces: 5, to: carthag}  # 5 - 5 = 0 spice
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - atreides fight: {in: carthag, against: tleilaxu}
  - atreides plan: {leader: lady-jessica}
  - tleilaxu plan: {leader: blin}
  - until: {turn: 2, phase: revival, faction: emperor}
branches:
  a rival has paid:
    - emperor revive: {forces: 2}  # 2 spice from the Emperor and 1 from the bank
    - until: {phase: revival, faction: tleilaxu}
    - tleilaxu revive: {forces: 5}
    - expect: {tleilaxu: {spice: 1, tanks: 0}}  # 3 - 3 + 1
  nobody has paid:
    - until: {phase: revival, faction: tleilaxu}
    - tleilaxu revive: {forces: 4}
      refused: [tleilaxu.revival.half-price, revival.paid]
  their own free revival pays for a third force:
    - until: {phase: revival, faction: tleilaxu}
    - tleilaxu revive: {forces: 2}
    - tleilaxu revive: {forces: 1}
    - expect: {tleilaxu: {spice: 0, tanks: 2}}
