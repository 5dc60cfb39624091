title: A battle that the Bene Gesserit begin in Arrakeen ends like any other (Advanced)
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
  - battle.advanced.spice-paid: rulebook p13
  - battle.advanced.traitor-keeps-spice: rulebook p13
start:
  game: advanced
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
    - bene-gesserit plan: {leader: alia, dial: 1, spice: 1, weapon: stunner}
    - atreides plan: {leader: lady-jessica, dial: 3, spice: 3}
    - expect:  # the winner has 2 - 1 + 5
        public:
          battle.winner: bene-gesserit
          board.arrakeen.bene-gesserit: 2
          board.arrakeen.atreides: 0
          board.polar-sink.bene-gesserit: 1
        bene-gesserit: {spice: 6, tanks: 1, dead-leaders: [], hand: [stunner]}
        atreides: {spice: 7, tanks: 10, dead-leaders: [lady-jessica], hand: [gom-jabbar]}
  the defender kills and wins:
    - bene-gesserit plan: {leader: wanna-yueh, dial: 1, spice: 1}
    - atreides plan: {leader: duncan-idaho, dial: 3, spice: 3, weapon: gom-jabbar}
    - expect:  # the winner has 10 - 3 + 5
        public:
          battle.winner: atreides
          board.arrakeen.bene-gesserit: 0
          board.arrakeen.atreides: 7
          board.polar-sink.bene-gesserit: 1
        bene-gesserit: {spice: 1, tanks: 3, dead-leaders: [wanna-yueh], hand: [stunner]}
        atreides: {spice: 12, tanks: 3, dead-leaders: [], hand: [gom-jabbar]}
  a tie:
    - bene-gesserit plan: {leader: mother-ramallo, dial: 2, spice: 2}
    - atreides plan: {leader: lady-jessica, dial: 2, spice: 2}
    - expect:
        public:
          battle.winner: bene-gesserit
          board.arrakeen.bene-gesserit: 1
          board.arrakeen.atreides: 0
          board.polar-sink.bene-gesserit: 1
        bene-gesserit: {spice: 0, tanks: 2, dead-leaders: [], hand: [stunner]}
        atreides: {spice: 8, tanks: 10, dead-leaders: [], hand: [gom-jabbar]}
  the defender wins unarmed:
    - bene-gesserit plan: {leader: princess-irulan, dial: 1, spice: 1}
    - atreides plan: {leader: thufir-hawat, dial: 3, spice: 3}
    - expect:
        public:
          battle.winner: atreides
          board.arrakeen.bene-gesserit: 0
          board.arrakeen.atreides: 7
          board.polar-sink.bene-gesserit: 1
        bene-gesserit: {spice: 1, tanks: 3, dead-leaders: [], hand: [stunner]}
        atreides: {spice: 7, tanks: 3, dead-leaders: [], hand: [gom-jabbar]}
  both leaders die:
    - bene-gesserit plan: {leader: princess-irulan, dial: 2, spice: 2, weapon: stunner}
    - atreides plan: {leader: thufir-hawat, dial: 2, spice: 2, weapon: gom-jabbar}
    - expect:  # the winner has 2 - 2 + 5 + 5
        public:
          battle.winner: bene-gesserit
          board.arrakeen.bene-gesserit: 1
          board.arrakeen.atreides: 0
          board.polar-sink.bene-gesserit: 1
        bene-gesserit: {spice: 10, tanks: 2, dead-leaders: [princess-irulan], hand: [stunner]}
        atreides: {spice: 8, tanks: 10, dead-leaders: [thufir-hawat], hand: []}
  the aggressor calls a traitor:
    - bene-gesserit plan: {leader: wanna-yueh, dial: 2, spice: 2, weapon: stunner}
    - atreides plan: {leader: thufir-hawat, dial: 2, spice: 2, weapon: gom-jabbar}
    - bene-gesserit call-traitor
    - expect:  # the winner has 2 + 5
        public:
          battle.winner: bene-gesserit
          board.arrakeen.bene-gesserit: 3
          board.arrakeen.atreides: 0
          board.polar-sink.bene-gesserit: 1
        bene-gesserit: {spice: 7, tanks: 0, dead-leaders: [], hand: [stunner]}
        atreides: {spice: 8, tanks: 10, dead-leaders: [thufir-hawat], hand: []}
  the defender calls a traitor:
    - bene-gesserit plan: {leader: wanna-yueh, dial: 1, spice: 1, weapon: stunner}
    - atreides plan: {leader: thufir-hawat, dial: 3, spice: 3, weapon: gom-jabbar}
    - atreides call-traitor
    - expect:  # the winner has 10 + 5
        public:
          battle.winner: atreides
          board.arrakeen.bene-gesserit: 0
          board.arrakeen.atreides: 10
          board.polar-sink.bene-gesserit: 1
        bene-gesserit: {spice: 1, tanks: 3, dead-leaders: [wanna-yueh], hand: []}
        atreides: {spice: 15, tanks: 0, dead-leaders: [], hand: [gom-jabbar]}
  both call:
    - bene-gesserit plan: {leader: wanna-yueh, dial: 1, spice: 1, weapon: stunner}
    - atreides plan: {leader: thufir-hawat, dial: 1, spice: 1, weapon: gom-jabbar}
    - bene-gesserit call-traitor
    - atreides call-traitor
    - expect:
        public:
          battle.winner: none
          board.arrakeen.bene-gesserit: 0
          board.arrakeen.atreides: 0
          board.polar-sink.bene-gesserit: 1
        bene-gesserit: {spice: 1, tanks: 3, dead-leaders: [wanna-yueh], hand: []}
        atreides: {spice: 9, tanks: 10, dead-leaders: [thufir-hawat], hand: []}
