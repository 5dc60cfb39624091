title: The Fremen and CHOAM begin turn 2 with six forces each in the tanks, in a game with the Tleilaxu
notes: Every card but the Fremen's is left open.
cites:
  - battle.leader-bounty
start:
  game: [basic, advanced]
  factions: {fremen: 8, choam: 11, tleilaxu: 14, emperor: 17}
  deal:
    hands: {fremen: [crysknife]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 6, to: sietch-tabr}  # 2 + 8 - 6 = 4 spice, and 12 after the next Charity
  - until: {phase: battle, faction: fremen}
  - fremen fight: {in: sietch-tabr, against: choam}
  - fremen plan: {leader: stilgar, dial: 6, weapon: crysknife}
  - choam plan: {leader: frankos-aru}
  - until: {turn: 2, phase: storm}
  - expect:
      fremen: {spice: 7, tanks: 6}  # 3 + 4
      choam: {spice: 4, tanks: 6, dead-leaders: [frankos-aru]}
      tleilaxu: {spice: 5}
