title: A battle on spice ends like any other and leaves the spice lying (Basic)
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
  factions: {harkonnen: 8, emperor: 11}
  turns: 1
  deal:
    spice: [red-chasm]
    hands: {harkonnen: [stunner, kulon], emperor: [gom-jabbar]}
    traitors: {harkonnen: [burseg], emperor: [beast-rabban]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 3, to: red-chasm}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: red-chasm}
  - until: {prompt: fight}
  - harkonnen fight: {in: red-chasm, against: emperor}
branches:
  the aggressor kills and wins:
    - harkonnen plan: {leader: feyd-rautha, dial: 1, weapon: stunner}
    - emperor plan: {leader: hasimir-fenring, dial: 1}
    - expect:  # the winner has 4 + 6
        public:
          battle.winner: harkonnen
          board.red-chasm.harkonnen: 2
          board.red-chasm.emperor: 0
          board.red-chasm.spice: 8
          board.carthag.harkonnen: 10
        harkonnen: {spice: 10, tanks: 1, dead-leaders: [], hand: [stunner, kulon]}
        emperor: {spice: 4, tanks: 3, dead-leaders: [hasimir-fenring], hand: [gom-jabbar]}
  the defender kills and wins:
    - harkonnen plan: {leader: feyd-rautha, dial: 2}
    - emperor plan: {leader: bashar, dial: 1, weapon: gom-jabbar}
    - expect:  # the winner has 4 + 6
        public:
          battle.winner: emperor
          board.red-chasm.harkonnen: 0
          board.red-chasm.emperor: 2
          board.red-chasm.spice: 8
          board.carthag.harkonnen: 10
        harkonnen: {spice: 4, tanks: 3, dead-leaders: [feyd-rautha], hand: [stunner, kulon]}
        emperor: {spice: 10, tanks: 1, dead-leaders: [], hand: [gom-jabbar]}
  a tie:
    - harkonnen plan: {leader: piter-de-vries, dial: 2}
    - emperor plan: {leader: bashar, dial: 3}
    - expect:
        public:
          battle.winner: harkonnen
          board.red-chasm.harkonnen: 1
          board.red-chasm.emperor: 0
          board.red-chasm.spice: 8
          board.carthag.harkonnen: 10
        harkonnen: {spice: 4, tanks: 2, dead-leaders: [], hand: [stunner, kulon]}
        emperor: {spice: 4, tanks: 3, dead-leaders: [], hand: [gom-jabbar]}
  the defender wins unarmed:
    - harkonnen plan: {leader: captain-iakin-nefud, dial: 2}
    - emperor plan: {leader: caid, dial: 3}
    - expect:
        public:
          battle.winner: emperor
          board.red-chasm.harkonnen: 0
          board.red-chasm.emperor: 0
          board.red-chasm.spice: 8
          board.carthag.harkonnen: 10
        harkonnen: {spice: 4, tanks: 3, dead-leaders: [], hand: [stunner, kulon]}
        emperor: {spice: 4, tanks: 3, dead-leaders: [], hand: [gom-jabbar]}
  both leaders die:
    - harkonnen plan: {leader: beast-rabban, dial: 1, weapon: stunner}
    - emperor plan: {leader: bashar, dial: 2, weapon: gom-jabbar}
    - expect:  # the winner has 4 + 4 + 2
        public:
          battle.winner: emperor
          board.red-chasm.harkonnen: 0
          board.red-chasm.emperor: 1
          board.red-chasm.spice: 8
          board.carthag.harkonnen: 10
        harkonnen: {spice: 4, tanks: 3, dead-leaders: [beast-rabban], hand: [kulon]}
        emperor: {spice: 10, tanks: 2, dead-leaders: [bashar], hand: [gom-jabbar]}
  the aggressor calls a traitor:
    - harkonnen plan: {leader: beast-rabban, dial: 2, weapon: stunner}
    - emperor plan: {leader: burseg, dial: 1, weapon: gom-jabbar}
    - harkonnen call-traitor
    - expect:  # the winner has 4 + 3
        public:
          battle.winner: harkonnen
          board.red-chasm.harkonnen: 3
          board.red-chasm.emperor: 0
          board.red-chasm.spice: 8
          board.carthag.harkonnen: 10
        harkonnen: {spice: 7, tanks: 0, dead-leaders: [], hand: [stunner, kulon]}
        emperor: {spice: 4, tanks: 3, dead-leaders: [burseg], hand: []}
  the defender calls a traitor:
    - harkonnen plan: {leader: beast-rabban, dial: 3, weapon: stunner}
    - emperor plan: {leader: burseg, dial: 1, weapon: gom-jabbar}
    - emperor call-traitor
    - expect:  # the winner has 4 + 4
        public:
          battle.winner: emperor
          board.red-chasm.harkonnen: 0
          board.red-chasm.emperor: 3
          board.red-chasm.spice: 8
          board.carthag.harkonnen: 10
        harkonnen: {spice: 4, tanks: 3, dead-leaders: [beast-rabban], hand: [kulon]}
        emperor: {spice: 8, tanks: 0, dead-leaders: [], hand: [gom-jabbar]}
  both call:
    - harkonnen plan: {leader: beast-rabban, dial: 2, weapon: stunner}
    - emperor plan: {leader: burseg, dial: 2, weapon: gom-jabbar}
    - harkonnen call-traitor
    - emperor call-traitor
    - expect:
        public:
          battle.winner: none
          board.red-chasm.harkonnen: 0
          board.red-chasm.emperor: 0
          board.red-chasm.spice: 8
          board.carthag.harkonnen: 10
        harkonnen: {spice: 4, tanks: 3, dead-leaders: [beast-rabban], hand: [kulon]}
        emperor: {spice: 4, tanks: 3, dead-leaders: [burseg], hand: []}
