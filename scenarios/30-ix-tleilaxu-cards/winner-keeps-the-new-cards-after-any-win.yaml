title: A winner keeps the box's weapons and defenses although its leader is killed, it has no force left or it won by a traitor
cites:
  - ix-tleilaxu.winner-keeps
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {emperor: [poison-blade], fremen: [weirding-way]}
    treachery: [chemistry, shield-snooper]
    traitors: {emperor: [stilgar], fremen: [burseg]}
steps:
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 1
  - emperor pass
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: sietch-tabr}
  - until: {prompt: fight}
  - emperor fight: {in: sietch-tabr, against: fremen}
branches:
  the defender's leader is killed:
    - emperor plan: {leader: bashar, weapon: poison-blade, defense: shield-snooper}
    - fremen plan: {leader: jamis, dial: 3, weapon: weirding-way, defense: chemistry}
    - expect:
        fremen: {battle.winner: fremen, dead-leaders: [jamis], hand: [weirding-way, chemistry]}
        emperor: {dead-leaders: [], hand: []}
  the defender has no force left:
    - emperor plan: {leader: bashar}
    - fremen plan: {leader: jamis, dial: 10, weapon: weirding-way, defense: chemistry}
    - expect:
        fremen: {battle.winner: fremen, tanks: 10, hand: [weirding-way, chemistry]}
  the defender calls a traitor:
    - emperor plan: {leader: burseg}
    - fremen plan: {leader: jamis, weapon: weirding-way, defense: chemistry}
    - fremen call-traitor
    - expect:
        fremen: {battle.winner: fremen, hand: [weirding-way, chemistry]}
  the aggressor calls a traitor:
    - emperor plan: {leader: bashar, weapon: poison-blade, defense: shield-snooper}
    - fremen plan: {leader: stilgar, dial: 5}
    - emperor call-traitor
    - expect:
        emperor: {battle.winner: emperor, hand: [poison-blade, shield-snooper]}
  the aggressor's leader is killed:
    - emperor plan: {leader: bashar, dial: 1, weapon: poison-blade}
    - fremen plan: {leader: jamis, weapon: weirding-way}
    - expect:
        emperor: {battle.winner: emperor, dead-leaders: [bashar], hand: [poison-blade, shield-snooper]}
