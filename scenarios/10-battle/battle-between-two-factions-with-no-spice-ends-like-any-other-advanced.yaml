title: A battle between two factions with no spice ends like any other (Advanced)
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
  - battle.advanced.strength: rulebook p13
  - battle.advanced.winner-losses: rulebook p13
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11}
  deal:
    hands: {emperor: [stunner], bene-gesserit: [gom-jabbar]}
    traitors: {emperor: [wanna-yueh], bene-gesserit: [caid]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 10, to: habbanya-sietch}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 5, to: habbanya-sietch}
  - until: {prompt: fight}
  - emperor fight: {in: habbanya-sietch, against: bene-gesserit}
branches:
  the aggressor kills and wins:
    - emperor plan: {leader: caid, dial: 1, weapon: stunner}
    - bene-gesserit plan: {leader: princess-irulan, dial: 1}
    - expect:  # the winner has 0 + 5
        public:
          battle.winner: emperor
          board.habbanya-sietch.emperor: 8
          board.habbanya-sietch.bene-gesserit: 0
          board.polar-sink.bene-gesserit: 1
        emperor: {spice: 5, tanks: 2, dead-leaders: [], hand: [stunner]}
        bene-gesserit: {spice: 0, tanks: 5, dead-leaders: [princess-irulan], hand: [gom-jabbar]}
  the defender kills and wins:
    - emperor plan: {leader: captain-aramsham, dial: 3}
    - bene-gesserit plan: {leader: alia, dial: 1, weapon: gom-jabbar}
    - expect:  # the winner has 0 + 5
        public:
          battle.winner: bene-gesserit
          board.habbanya-sietch.emperor: 0
          board.habbanya-sietch.bene-gesserit: 3
          board.polar-sink.bene-gesserit: 1
        emperor: {spice: 0, tanks: 10, dead-leaders: [captain-aramsham], hand: [stunner]}
        bene-gesserit: {spice: 5, tanks: 2, dead-leaders: [], hand: [gom-jabbar]}
  a tie:
    - emperor plan: {leader: captain-aramsham, dial: 1}
    - bene-gesserit plan: {leader: mother-ramallo, dial: 1}
    - expect:
        public:
          battle.winner: emperor
          board.habbanya-sietch.emperor: 8
          board.habbanya-sietch.bene-gesserit: 0
          board.polar-sink.bene-gesserit: 1
        emperor: {spice: 0, tanks: 2, dead-leaders: [], hand: [stunner]}
        bene-gesserit: {spice: 0, tanks: 5, dead-leaders: [], hand: [gom-jabbar]}
  the defender wins unarmed:
    - emperor plan: {leader: caid, dial: 1}
    - bene-gesserit plan: {leader: wanna-yueh, dial: 2}
    - expect:
        public:
          battle.winner: bene-gesserit
          board.habbanya-sietch.emperor: 0
          board.habbanya-sietch.bene-gesserit: 1
          board.polar-sink.bene-gesserit: 1
        emperor: {spice: 0, tanks: 10, dead-leaders: [], hand: [stunner]}
        bene-gesserit: {spice: 0, tanks: 4, dead-leaders: [], hand: [gom-jabbar]}
  both leaders die:
    - emperor plan: {leader: captain-aramsham, dial: 1, weapon: stunner}
    - bene-gesserit plan: {leader: princess-irulan, dial: 2, weapon: gom-jabbar}
    - expect:  # the winner has 0 + 5 + 5
        public:
          battle.winner: bene-gesserit
          board.habbanya-sietch.emperor: 0
          board.habbanya-sietch.bene-gesserit: 1
          board.polar-sink.bene-gesserit: 1
        emperor: {spice: 0, tanks: 10, dead-leaders: [captain-aramsham], hand: []}
        bene-gesserit: {spice: 10, tanks: 4, dead-leaders: [princess-irulan], hand: [gom-jabbar]}
  the aggressor calls a traitor:
    - emperor plan: {leader: caid, dial: 3, weapon: stunner}
    - bene-gesserit plan: {leader: wanna-yueh, dial: 1, weapon: gom-jabbar}
    - emperor call-traitor
    - expect:  # the winner has 0 + 5
        public:
          battle.winner: emperor
          board.habbanya-sietch.emperor: 10
          board.habbanya-sietch.bene-gesserit: 0
          board.polar-sink.bene-gesserit: 1
        emperor: {spice: 5, tanks: 0, dead-leaders: [], hand: [stunner]}
        bene-gesserit: {spice: 0, tanks: 5, dead-leaders: [wanna-yueh], hand: []}
  the defender calls a traitor:
    - emperor plan: {leader: caid, dial: 1, weapon: stunner}
    - bene-gesserit plan: {leader: wanna-yueh, dial: 1, weapon: gom-jabbar}
    - bene-gesserit call-traitor
    - expect:  # the winner has 0 + 3
        public:
          battle.winner: bene-gesserit
          board.habbanya-sietch.emperor: 0
          board.habbanya-sietch.bene-gesserit: 5
          board.polar-sink.bene-gesserit: 1
        emperor: {spice: 0, tanks: 10, dead-leaders: [caid], hand: []}
        bene-gesserit: {spice: 3, tanks: 0, dead-leaders: [], hand: [gom-jabbar]}
  both call:
    - emperor plan: {leader: caid, dial: 2, weapon: stunner}
    - bene-gesserit plan: {leader: wanna-yueh, dial: 2, weapon: gom-jabbar}
    - emperor call-traitor
    - bene-gesserit call-traitor
    - expect:
        public:
          battle.winner: none
          board.habbanya-sietch.emperor: 0
          board.habbanya-sietch.bene-gesserit: 0
          board.polar-sink.bene-gesserit: 1
        emperor: {spice: 0, tanks: 10, dead-leaders: [caid], hand: []}
        bene-gesserit: {spice: 0, tanks: 5, dead-leaders: [wanna-yueh], hand: []}
