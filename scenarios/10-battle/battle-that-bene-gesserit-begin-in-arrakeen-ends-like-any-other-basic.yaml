title: A battle that the Bene Gesserit begin in Arrakeen ends like any other (Basic)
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
  factions: {bene-gesserit: 8, atreides: 11}
  deal:
    hands: {bene-gesserit: [stunner], atreides: [gom-jabbar]}
    traitors: {bene-gesserit: [thufir-hawat], atreides: [wanna-yueh]}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 3, to: arrakeen}
  - until: {prompt: fight}
  - bene-gesserit fight: {in: arrakeen, against: atreides}
branches:
  the aggressor kills and wins:
    - bene-gesserit plan: {leader: wanna-yueh, dial: 1, weapon: stunner}
    - atreides plan: {leader: duncan-idaho, dial: 1}
    - expect:  # the winner has 2 + 2
        public:
          battle.winner: bene-gesserit
          board.arrakeen.bene-gesserit: 2
          board.arrakeen.atreides: 0
          board.polar-sink.bene-gesserit: 1
        bene-gesserit: {spice: 4, tanks: 1, dead-leaders: [], hand: [stunner]}
        atreides: {spice: 10, tanks: 10, dead-leaders: [duncan-idaho], hand: [gom-jabbar]}
  the defender kills and wins:
    - bene-gesserit plan: {leader: margot-lady-fenring, dial: 1}
    - atreides plan: {leader: thufir-hawat, dial: 3, weapon: gom-jabbar}
    - expect:  # the winner has 10 + 5
        public:
          battle.winner: atreides
          board.arrakeen.bene-gesserit: 0
          board.arrakeen.atreides: 7
          board.polar-sink.bene-gesserit: 1
        bene-gesserit: {spice: 2, tanks: 3, dead-leaders: [margot-lady-fenring], hand: [stunner]}
        atreides: {spice: 15, tanks: 3, dead-leaders: [], hand: [gom-jabbar]}
  a tie:
    - bene-gesserit plan: {leader: princess-irulan, dial: 2}
    - atreides plan: {leader: thufir-hawat, dial: 2}
    - expect:
        public:
          battle.winner: bene-gesserit
          board.arrakeen.bene-gesserit: 1
          board.arrakeen.atreides: 0
          board.polar-sink.bene-gesserit: 1
        bene-gesserit: {spice: 2, tanks: 2, dead-leaders: [], hand: [stunner]}
        atreides: {spice: 10, tanks: 10, dead-leaders: [], hand: [gom-jabbar]}
  the defender wins unarmed:
    - bene-gesserit plan: {leader: wanna-yueh, dial: 1}
    - atreides plan: {leader: gurney-halleck, dial: 3}
    - expect:
        public:
          battle.winner: atreides
          board.arrakeen.bene-gesserit: 0
          board.arrakeen.atreides: 7
          board.polar-sink.bene-gesserit: 1
        bene-gesserit: {spice: 2, tanks: 3, dead-leaders: [], hand: [stunner]}
        atreides: {spice: 10, tanks: 3, dead-leaders: [], hand: [gom-jabbar]}
  both leaders die:
    - bene-gesserit plan: {leader: princess-irulan, dial: 2, weapon: stunner}
    - atreides plan: {leader: duncan-idaho, dial: 3, weapon: gom-jabbar}
    - expect:  # the winner has 10 + 5 + 2
        public:
          battle.winner: atreides
          board.arrakeen.bene-gesserit: 0
          board.arrakeen.atreides: 7
          board.polar-sink.bene-gesserit: 1
        bene-gesserit: {spice: 2, tanks: 3, dead-leaders: [princess-irulan], hand: []}
        atreides: {spice: 17, tanks: 3, dead-leaders: [duncan-idaho], hand: [gom-jabbar]}
  the aggressor calls a traitor:
    - bene-gesserit plan: {leader: wanna-yueh, dial: 2, weapon: stunner}
    - atreides plan: {leader: thufir-hawat, dial: 3, weapon: gom-jabbar}
    - bene-gesserit call-traitor
    - expect:  # the winner has 2 + 5
        public:
          battle.winner: bene-gesserit
          board.arrakeen.bene-gesserit: 3
          board.arrakeen.atreides: 0
          board.polar-sink.bene-gesserit: 1
        bene-gesserit: {spice: 7, tanks: 0, dead-leaders: [], hand: [stunner]}
        atreides: {spice: 10, tanks: 10, dead-leaders: [thufir-hawat], hand: []}
  the defender calls a traitor:
    - bene-gesserit plan: {leader: wanna-yueh, dial: 1, weapon: stunner}
    - atreides plan: {leader: thufir-hawat, dial: 3, weapon: gom-jabbar}
    - atreides call-traitor
    - expect:  # the winner has 10 + 5
        public:
          battle.winner: atreides
          board.arrakeen.bene-gesserit: 0
          board.arrakeen.atreides: 10
          board.polar-sink.bene-gesserit: 1
        bene-gesserit: {spice: 2, tanks: 3, dead-leaders: [wanna-yueh], hand: []}
        atreides: {spice: 15, tanks: 0, dead-leaders: [], hand: [gom-jabbar]}
  both call:
    - bene-gesserit plan: {leader: wanna-yueh, dial: 1, weapon: stunner}
    - atreides plan: {leader: thufir-hawat, dial: 2, weapon: gom-jabbar}
    - bene-gesserit call-traitor
    - atreides call-traitor
    - expect:
        public:
          battle.winner: none
          board.arrakeen.bene-gesserit: 0
          board.arrakeen.atreides: 0
          board.polar-sink.bene-gesserit: 1
        bene-gesserit: {spice: 2, tanks: 3, dead-leaders: [wanna-yueh], hand: []}
        atreides: {spice: 10, tanks: 10, dead-leaders: [thufir-hawat], hand: []}
