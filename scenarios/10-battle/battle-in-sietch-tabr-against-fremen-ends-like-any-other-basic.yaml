title: A battle in Sietch Tabr against the Fremen ends like any other (Basic)
cites:
  - battle.required: rulebook p10
  - battle.total
  - battle.tie
  - battle.weapon-kills
  - battle.killed-leaders
  - battle.leader-bounty
  - battle.loser-forces: rulebook p11
  - battle.loser-cards: rulebook p11
  - battle.winner-cards: rulebook p11
  - battle.traitor.call: rulebook p11
  - battle.traitor.wins: rulebook p11
  - battle.traitor.no-losses: rulebook p11
  - battle.traitor.bounty: rulebook p11
  - battle.traitor.betrayed: rulebook p11
  - battle.traitor.both: rulebook p11
  - battle.winner-forces: rulebook p11
start:
  game: basic
  factions: {emperor: 8, fremen: 11, guild: 14}
  deal:
    hands: {emperor: [stunner], fremen: [gom-jabbar]}
    traitors: {emperor: [shadout-mapes], fremen: [burseg]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 5, to: sietch-tabr}
  - until: {prompt: fight}
  - emperor fight: {in: sietch-tabr, against: fremen}
branches:
  the aggressor kills and wins:
    - emperor plan: {leader: captain-aramsham, dial: 2, weapon: stunner}
    - fremen plan: {leader: jamis, dial: 1}
    - expect:  # the winner has 5 + 2
        public: {battle.winner: emperor, board.sietch-tabr.emperor: 3, board.sietch-tabr.fremen: 0}
        emperor: {spice: 7, tanks: 2, dead-leaders: [], hand: [stunner]}
        fremen: {spice: 3, tanks: 10, dead-leaders: [jamis], hand: [gom-jabbar]}
        guild: {spice: 10}
  the defender kills and wins:
    - emperor plan: {leader: caid, dial: 2}
    - fremen plan: {leader: jamis, dial: 2, weapon: gom-jabbar}
    - expect:  # the winner has 3 + 3
        public: {battle.winner: fremen, board.sietch-tabr.emperor: 0, board.sietch-tabr.fremen: 8}
        emperor: {spice: 5, tanks: 5, dead-leaders: [caid], hand: [stunner]}
        fremen: {spice: 6, tanks: 2, dead-leaders: [], hand: [gom-jabbar]}
        guild: {spice: 10}
  a tie:
    - emperor plan: {leader: captain-aramsham, dial: 2}
    - fremen plan: {leader: otheym, dial: 2}
    - expect:
        public: {battle.winner: emperor, board.sietch-tabr.emperor: 3, board.sietch-tabr.fremen: 0}
        emperor: {spice: 5, tanks: 2, dead-leaders: [], hand: [stunner]}
        fremen: {spice: 3, tanks: 10, dead-leaders: [], hand: [gom-jabbar]}
        guild: {spice: 10}
  the defender wins unarmed:
    - emperor plan: {leader: caid, dial: 1}
    - fremen plan: {leader: chani, dial: 2}
    - expect:
        public: {battle.winner: fremen, board.sietch-tabr.emperor: 0, board.sietch-tabr.fremen: 8}
        emperor: {spice: 5, tanks: 5, dead-leaders: [], hand: [stunner]}
        fremen: {spice: 3, tanks: 2, dead-leaders: [], hand: [gom-jabbar]}
        guild: {spice: 10}
  both leaders die:
    - emperor plan: {leader: caid, dial: 2, weapon: stunner}
    - fremen plan: {leader: jamis, dial: 2, weapon: gom-jabbar}
    - expect:  # the winner has 5 + 3 + 2
        public: {battle.winner: emperor, board.sietch-tabr.emperor: 3, board.sietch-tabr.fremen: 0}
        emperor: {spice: 10, tanks: 2, dead-leaders: [caid], hand: [stunner]}
        fremen: {spice: 3, tanks: 10, dead-leaders: [jamis], hand: []}
        guild: {spice: 10}
  the aggressor calls a traitor:
    - emperor plan: {leader: burseg, dial: 2, weapon: stunner}
    - fremen plan: {leader: shadout-mapes, dial: 3, weapon: gom-jabbar}
    - emperor call-traitor
    - expect:  # the winner has 5 + 3
        public: {battle.winner: emperor, board.sietch-tabr.emperor: 5, board.sietch-tabr.fremen: 0}
        emperor: {spice: 8, tanks: 0, dead-leaders: [], hand: [stunner]}
        fremen: {spice: 3, tanks: 10, dead-leaders: [shadout-mapes], hand: []}
        guild: {spice: 10}
  the defender calls a traitor:
    - emperor plan: {leader: burseg, dial: 2, weapon: stunner}
    - fremen plan: {leader: shadout-mapes, dial: 3, weapon: gom-jabbar}
    - fremen call-traitor
    - expect:  # the winner has 3 + 3
        public: {battle.winner: fremen, board.sietch-tabr.emperor: 0, board.sietch-tabr.fremen: 10}
        emperor: {spice: 5, tanks: 5, dead-leaders: [burseg], hand: []}
        fremen: {spice: 6, tanks: 0, dead-leaders: [], hand: [gom-jabbar]}
        guild: {spice: 10}
  both call:
    - emperor plan: {leader: burseg, dial: 2, weapon: stunner}
    - fremen plan: {leader: shadout-mapes, dial: 3, weapon: gom-jabbar}
    - emperor call-traitor
    - fremen call-traitor
    - expect:
        public: {battle.winner: none, board.sietch-tabr.emperor: 0, board.sietch-tabr.fremen: 0}
        emperor: {spice: 5, tanks: 5, dead-leaders: [burseg], hand: []}
        fremen: {spice: 3, tanks: 10, dead-leaders: [shadout-mapes], hand: []}
        guild: {spice: 10}
