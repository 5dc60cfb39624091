title: Tleilaxu who have nothing in the Tanks, on the map or in their purse still set terms and are paid
cites:
  - tleilaxu.revival.payments: ix-tleilaxu p7
  - tleilaxu.income.free-revival: ix-tleilaxu p7
  - tleilaxu.limit.raise: ix-tleilaxu p7
  - tleilaxu.early-revival: ix-tleilaxu p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, tleilaxu: 14}
  deal:
    hands: {atreides: [crysknife]}
steps:
  - until: {prompt: bid, faction: tleilaxu}
  - tleilaxu bid: 5  # all their spice, to the Emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: arrakeen}  # 10 + 5 - 4 = 11 spice
  - until: {prompt: fight}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
  - until: {turn: 2, phase: revival, faction: emperor}
  - tleilaxu raise-limit: emperor
  - tleilaxu offer-revival: {leader: bashar, spice: 2}
  - emperor revive: {forces: 4, leader: bashar}
  - expect:
      emperor: {spice: 3, tanks: 0, dead-leaders: []}
      tleilaxu: {spice: 9}  # 6 + 2 + 1
