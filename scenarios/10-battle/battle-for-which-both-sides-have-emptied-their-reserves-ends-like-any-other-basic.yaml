title: A battle for which both sides have emptied their reserves ends like any other (Basic)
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
  factions: {harkonnen: 8, atreides: 11, emperor: 14}
  deal:
    hands: {harkonnen: [stunner, kulon], atreides: [gom-jabbar]}
    traitors: {harkonnen: [thufir-hawat], atreides: [umman-kudu]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 10, to: arrakeen}
  - harkonnen move: {forces: 10, from: carthag, to: arrakeen}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 10, to: arrakeen}
  - until: {prompt: fight}
  - harkonnen fight: {in: arrakeen, against: atreides}
branches:
  the aggressor kills and wins:
    - harkonnen plan: {leader: captain-iakin-nefud, dial: 2, weapon: stunner}
    - atreides plan: {leader: lady-jessica, dial: 1}
    - expect:  # the winner has 0 + 5
        public: {battle.winner: harkonnen, board.arrakeen.harkonnen: 18, board.arrakeen.atreides: 0}
        harkonnen: {spice: 5, tanks: 2, dead-leaders: [], hand: [stunner, kulon]}
        atreides: {spice: 0, tanks: 20, dead-leaders: [lady-jessica], hand: [gom-jabbar]}
        emperor: {spice: 10}
  the defender kills and wins:
    - harkonnen plan: {leader: umman-kudu, dial: 3}
    - atreides plan: {leader: lady-jessica, dial: 1, weapon: gom-jabbar}
    - expect:  # the winner has 0 + 1
        public: {battle.winner: atreides, board.arrakeen.harkonnen: 0, board.arrakeen.atreides: 19}
        harkonnen: {spice: 0, tanks: 20, dead-leaders: [umman-kudu], hand: [stunner, kulon]}
        atreides: {spice: 1, tanks: 1, dead-leaders: [], hand: [gom-jabbar]}
        emperor: {spice: 10}
  a tie:
    - harkonnen plan: {leader: piter-de-vries, dial: 1}
    - atreides plan: {leader: duncan-idaho, dial: 2}
    - expect:
        public: {battle.winner: harkonnen, board.arrakeen.harkonnen: 19, board.arrakeen.atreides: 0}
        harkonnen: {spice: 0, tanks: 1, dead-leaders: [], hand: [stunner, kulon]}
        atreides: {spice: 0, tanks: 20, dead-leaders: [], hand: [gom-jabbar]}
        emperor: {spice: 10}
  the defender wins unarmed:
    - harkonnen plan: {leader: piter-de-vries, dial: 2}
    - atreides plan: {leader: lady-jessica, dial: 2}
    - expect:
        public: {battle.winner: atreides, board.arrakeen.harkonnen: 0, board.arrakeen.atreides: 18}
        harkonnen: {spice: 0, tanks: 20, dead-leaders: [], hand: [stunner, kulon]}
        atreides: {spice: 0, tanks: 2, dead-leaders: [], hand: [gom-jabbar]}
        emperor: {spice: 10}
  both leaders die:
    - harkonnen plan: {leader: umman-kudu, dial: 1, weapon: stunner}
    - atreides plan: {leader: dr-wellington-yueh, dial: 2, weapon: gom-jabbar}
    - expect:  # the winner has 0 + 1 + 1
        public: {battle.winner: atreides, board.arrakeen.harkonnen: 0, board.arrakeen.atreides: 18}
        harkonnen: {spice: 0, tanks: 20, dead-leaders: [umman-kudu], hand: [kulon]}
        atreides: {spice: 2, tanks: 2, dead-leaders: [dr-wellington-yueh], hand: [gom-jabbar]}
        emperor: {spice: 10}
  the aggressor calls a traitor:
    - harkonnen plan: {leader: umman-kudu, dial: 3, weapon: stunner}
    - atreides plan: {leader: thufir-hawat, dial: 2, weapon: gom-jabbar}
    - harkonnen call-traitor
    - expect:  # the winner has 0 + 5
        public: {battle.winner: harkonnen, board.arrakeen.harkonnen: 20, board.arrakeen.atreides: 0}
        harkonnen: {spice: 5, tanks: 0, dead-leaders: [], hand: [stunner, kulon]}
        atreides: {spice: 0, tanks: 20, dead-leaders: [thufir-hawat], hand: []}
        emperor: {spice: 10}
  the defender calls a traitor:
    - harkonnen plan: {leader: umman-kudu, dial: 2, weapon: stunner}
    - atreides plan: {leader: thufir-hawat, dial: 2, weapon: gom-jabbar}
    - atreides call-traitor
    - expect:  # the winner has 0 + 1
        public: {battle.winner: atreides, board.arrakeen.harkonnen: 0, board.arrakeen.atreides: 20}
        harkonnen: {spice: 0, tanks: 20, dead-leaders: [umman-kudu], hand: [kulon]}
        atreides: {spice: 1, tanks: 0, dead-leaders: [], hand: [gom-jabbar]}
        emperor: {spice: 10}
  both call:
    - harkonnen plan: {leader: umman-kudu, dial: 2, weapon: stunner}
    - atreides plan: {leader: thufir-hawat, dial: 3, weapon: gom-jabbar}
    - harkonnen call-traitor
    - atreides call-traitor
    - expect:
        public: {battle.winner: none, board.arrakeen.harkonnen: 0, board.arrakeen.atreides: 0}
        harkonnen: {spice: 0, tanks: 20, dead-leaders: [umman-kudu], hand: [kulon]}
        atreides: {spice: 0, tanks: 20, dead-leaders: [thufir-hawat], hand: []}
        emperor: {spice: 10}
