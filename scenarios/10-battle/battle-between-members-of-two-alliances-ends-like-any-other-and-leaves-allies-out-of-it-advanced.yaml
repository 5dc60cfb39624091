title: A battle between members of two alliances ends like any other and leaves the allies out of it (Advanced)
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
  factions: {atreides: 5, emperor: 8, guild: 11, harkonnen: 14}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
    hands: {atreides: [stunner], emperor: [gom-jabbar]}
    traitors: {atreides: [captain-aramsham], emperor: [thufir-hawat]}
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: guild
  - guild ally: atreides
  - emperor ally: harkonnen
  - harkonnen ally: emperor
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: imperial-basin@9}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: imperial-basin@11}
  - until: {prompt: fight}
  - atreides fight: {in: imperial-basin, against: emperor}
branches:
  the aggressor kills and wins:
    - atreides plan: {leader: gurney-halleck, dial: 1, spice: 1, weapon: stunner}
    - emperor plan: {leader: bashar, dial: 3, spice: 3}
    - expect:  # the winner has 12 - 1 + 2
        public:
          battle.winner: atreides
          board.imperial-basin.atreides: 3
          board.imperial-basin.emperor: 0
          board.arrakeen.atreides: 6
        atreides: {spice: 13, tanks: 1, dead-leaders: [], hand: [stunner]}
        emperor: {spice: 1, tanks: 3, dead-leaders: [bashar], hand: [gom-jabbar]}
        guild: {spice: 12}
        harkonnen: {spice: 12}
  the defender kills and wins:
    - atreides plan: {leader: dr-wellington-yueh, dial: 2, spice: 2}
    - emperor plan: {leader: caid, dial: 1, spice: 1, weapon: gom-jabbar}
    - expect:  # the winner has 4 - 1 + 1
        public:
          battle.winner: emperor
          board.imperial-basin.atreides: 0
          board.imperial-basin.emperor: 2
          board.arrakeen.atreides: 6
        atreides: {spice: 10, tanks: 4, dead-leaders: [dr-wellington-yueh], hand: [stunner]}
        emperor: {spice: 4, tanks: 1, dead-leaders: [], hand: [gom-jabbar]}
        guild: {spice: 12}
        harkonnen: {spice: 12}
  a tie:
    - atreides plan: {leader: lady-jessica, dial: 2, spice: 2}
    - emperor plan: {leader: captain-aramsham, dial: 2, spice: 2}
    - expect:
        public:
          battle.winner: atreides
          board.imperial-basin.atreides: 2
          board.imperial-basin.emperor: 0
          board.arrakeen.atreides: 6
        atreides: {spice: 10, tanks: 2, dead-leaders: [], hand: [stunner]}
        emperor: {spice: 2, tanks: 3, dead-leaders: [], hand: [gom-jabbar]}
        guild: {spice: 12}
        harkonnen: {spice: 12}
  the defender wins unarmed:
    - atreides plan: {leader: gurney-halleck, dial: 2, spice: 2}
    - emperor plan: {leader: captain-aramsham, dial: 3, spice: 3}
    - expect:
        public:
          battle.winner: emperor
          board.imperial-basin.atreides: 0
          board.imperial-basin.emperor: 0
          board.arrakeen.atreides: 6
        atreides: {spice: 10, tanks: 4, dead-leaders: [], hand: [stunner]}
        emperor: {spice: 1, tanks: 3, dead-leaders: [], hand: [gom-jabbar]}
        guild: {spice: 12}
        harkonnen: {spice: 12}
  both leaders die:
    - atreides plan: {leader: gurney-halleck, dial: 2, spice: 2, weapon: stunner}
    - emperor plan: {leader: hasimir-fenring, dial: 1, spice: 1, weapon: gom-jabbar}
    - expect:  # the winner has 12 - 2 + 4 + 6
        public:
          battle.winner: atreides
          board.imperial-basin.atreides: 2
          board.imperial-basin.emperor: 0
          board.arrakeen.atreides: 6
        atreides: {spice: 20, tanks: 2, dead-leaders: [gurney-halleck], hand: [stunner]}
        emperor: {spice: 3, tanks: 3, dead-leaders: [hasimir-fenring], hand: []}
        guild: {spice: 12}
        harkonnen: {spice: 12}
  the aggressor calls a traitor:
    - atreides plan: {leader: thufir-hawat, dial: 1, spice: 1, weapon: stunner}
    - emperor plan: {leader: captain-aramsham, dial: 1, spice: 1, weapon: gom-jabbar}
    - atreides call-traitor
    - expect:  # the winner has 12 + 5
        public:
          battle.winner: atreides
          board.imperial-basin.atreides: 4
          board.imperial-basin.emperor: 0
          board.arrakeen.atreides: 6
        atreides: {spice: 17, tanks: 0, dead-leaders: [], hand: [stunner]}
        emperor: {spice: 3, tanks: 3, dead-leaders: [captain-aramsham], hand: []}
        guild: {spice: 12}
        harkonnen: {spice: 12}
  the defender calls a traitor:
    - atreides plan: {leader: thufir-hawat, dial: 3, spice: 3, weapon: stunner}
    - emperor plan: {leader: captain-aramsham, dial: 2, spice: 2, weapon: gom-jabbar}
    - emperor call-traitor
    - expect:  # the winner has 4 + 5
        public:
          battle.winner: emperor
          board.imperial-basin.atreides: 0
          board.imperial-basin.emperor: 3
          board.arrakeen.atreides: 6
        atreides: {spice: 9, tanks: 4, dead-leaders: [thufir-hawat], hand: []}
        emperor: {spice: 9, tanks: 0, dead-leaders: [], hand: [gom-jabbar]}
        guild: {spice: 12}
        harkonnen: {spice: 12}
  both call:
    - atreides plan: {leader: thufir-hawat, dial: 2, spice: 2, weapon: stunner}
    - emperor plan: {leader: captain-aramsham, dial: 2, spice: 2, weapon: gom-jabbar}
    - atreides call-traitor
    - emperor call-traitor
    - expect:
        public:
          battle.winner: none
          board.imperial-basin.atreides: 0
          board.imperial-basin.emperor: 0
          board.arrakeen.atreides: 6
        atreides: {spice: 10, tanks: 4, dead-leaders: [thufir-hawat], hand: []}
        emperor: {spice: 2, tanks: 3, dead-leaders: [captain-aramsham], hand: []}
        guild: {spice: 12}
        harkonnen: {spice: 12}
