title: A battle across sectors at a table of six ends like any other (Basic)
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
  - battle.one-side
start:
  game: basic
  factions: {fremen: 2, guild: 5, atreides: 8, bene-gesserit: 11, emperor: 14, harkonnen: 17}
  deal:
    hands: {fremen: [stunner], guild: [gom-jabbar]}
    traitors: {fremen: [guild-rep], guild: [shadout-mapes]}
steps:
  - until: forces
  - fremen place: {false-wall-south@4: 4, false-wall-south@5: 2, sietch-tabr: 4}
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 4, from: tueks-sietch, to: false-wall-south@5}
  - until: {prompt: fight}
  - fremen fight: {in: false-wall-south, against: guild}
branches:
  the aggressor kills and wins:
    - fremen plan: {leader: stilgar, dial: 3, weapon: stunner}
    - guild plan: {leader: esmar-tuek, dial: 1}
    - expect:  # the winner has 3 + 3
        public:
          battle.winner: fremen
          board.false-wall-south.fremen: 3
          board.false-wall-south.guild: 0
          board.tueks-sietch.guild: 1
          board.sietch-tabr.fremen: 4
        fremen: {spice: 6, tanks: 3, dead-leaders: [], hand: [stunner]}
        guild: {spice: 5, tanks: 4, dead-leaders: [esmar-tuek], hand: [gom-jabbar]}
        emperor: {spice: 10}
  the defender kills and wins:
    - fremen plan: {leader: jamis, dial: 2}
    - guild plan: {leader: master-bewt, dial: 3, weapon: gom-jabbar}
    - expect:  # the winner has 5 + 2
        public:
          battle.winner: guild
          board.false-wall-south.fremen: 0
          board.false-wall-south.guild: 1
          board.tueks-sietch.guild: 1
          board.sietch-tabr.fremen: 4
        fremen: {spice: 3, tanks: 6, dead-leaders: [jamis], hand: [stunner]}
        guild: {spice: 7, tanks: 3, dead-leaders: [], hand: [gom-jabbar]}
        emperor: {spice: 10}
  a tie:
    - fremen plan: {leader: chani, dial: 2}
    - guild plan: {leader: staban-tuek, dial: 3}
    - expect:
        public:
          battle.winner: fremen
          board.false-wall-south.fremen: 4
          board.false-wall-south.guild: 0
          board.tueks-sietch.guild: 1
          board.sietch-tabr.fremen: 4
        fremen: {spice: 3, tanks: 2, dead-leaders: [], hand: [stunner]}
        guild: {spice: 5, tanks: 4, dead-leaders: [], hand: [gom-jabbar]}
        emperor: {spice: 10}
  the defender wins unarmed:
    - fremen plan: {leader: jamis, dial: 2}
    - guild plan: {leader: esmar-tuek, dial: 3}
    - expect:
        public:
          battle.winner: guild
          board.false-wall-south.fremen: 0
          board.false-wall-south.guild: 1
          board.tueks-sietch.guild: 1
          board.sietch-tabr.fremen: 4
        fremen: {spice: 3, tanks: 6, dead-leaders: [], hand: [stunner]}
        guild: {spice: 5, tanks: 3, dead-leaders: [], hand: [gom-jabbar]}
        emperor: {spice: 10}
  both leaders die:
    - fremen plan: {leader: shadout-mapes, dial: 3, weapon: stunner}
    - guild plan: {leader: guild-rep, dial: 1, weapon: gom-jabbar}
    - expect:  # the winner has 3 + 3 + 1
        public:
          battle.winner: fremen
          board.false-wall-south.fremen: 3
          board.false-wall-south.guild: 0
          board.tueks-sietch.guild: 1
          board.sietch-tabr.fremen: 4
        fremen: {spice: 7, tanks: 3, dead-leaders: [shadout-mapes], hand: [stunner]}
        guild: {spice: 5, tanks: 4, dead-leaders: [guild-rep], hand: []}
        emperor: {spice: 10}
  the aggressor calls a traitor:
    - fremen plan: {leader: shadout-mapes, dial: 1, weapon: stunner}
    - guild plan: {leader: guild-rep, dial: 2, weapon: gom-jabbar}
    - fremen call-traitor
    - expect:  # the winner has 3 + 1
        public:
          battle.winner: fremen
          board.false-wall-south.fremen: 6
          board.false-wall-south.guild: 0
          board.tueks-sietch.guild: 1
          board.sietch-tabr.fremen: 4
        fremen: {spice: 4, tanks: 0, dead-leaders: [], hand: [stunner]}
        guild: {spice: 5, tanks: 4, dead-leaders: [guild-rep], hand: []}
        emperor: {spice: 10}
  the defender calls a traitor:
    - fremen plan: {leader: shadout-mapes, dial: 1, weapon: stunner}
    - guild plan: {leader: guild-rep, dial: 2, weapon: gom-jabbar}
    - guild call-traitor
    - expect:  # the winner has 5 + 3
        public:
          battle.winner: guild
          board.false-wall-south.fremen: 0
          board.false-wall-south.guild: 4
          board.tueks-sietch.guild: 1
          board.sietch-tabr.fremen: 4
        fremen: {spice: 3, tanks: 6, dead-leaders: [shadout-mapes], hand: []}
        guild: {spice: 8, tanks: 0, dead-leaders: [], hand: [gom-jabbar]}
        emperor: {spice: 10}
  both call:
    - fremen plan: {leader: shadout-mapes, dial: 2, weapon: stunner}
    - guild plan: {leader: guild-rep, dial: 1, weapon: gom-jabbar}
    - fremen call-traitor
    - guild call-traitor
    - expect:
        public:
          battle.winner: none
          board.false-wall-south.fremen: 0
          board.false-wall-south.guild: 0
          board.tueks-sietch.guild: 1
          board.sietch-tabr.fremen: 4
        fremen: {spice: 3, tanks: 6, dead-leaders: [shadout-mapes], hand: []}
        guild: {spice: 5, tanks: 4, dead-leaders: [guild-rep], hand: []}
        emperor: {spice: 10}
