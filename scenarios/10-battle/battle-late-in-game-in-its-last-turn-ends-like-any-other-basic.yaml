title: A battle late in the game, in its last turn, ends like any other (Basic)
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
  factions: {guild: 5, harkonnen: 8, emperor: 11}
  turns: 10
  deal:
    hands: {guild: [stunner], harkonnen: [gom-jabbar, kulon]}
    traitors: {guild: [piter-de-vries], harkonnen: [esmar-tuek]}
steps:
  - until: storm
  - guild dial: 0
  - emperor dial: 0
  - until: {turn: 10, phase: shipment, faction: guild}
  - guild move: {forces: 4, from: tueks-sietch, to: pasty-mesa@7}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 3, to: pasty-mesa@8}
  - until: {prompt: fight}
  - guild fight: {in: pasty-mesa, against: harkonnen}
branches:
  the aggressor kills and wins:
    - guild plan: {leader: staban-tuek, dial: 2, weapon: stunner}
    - harkonnen plan: {leader: piter-de-vries, dial: 2}
    - expect:  # the winner has 11 + 3
        public:
          battle.winner: guild
          board.pasty-mesa.guild: 2
          board.pasty-mesa.harkonnen: 0
          board.tueks-sietch.guild: 1
        guild: {spice: 14, tanks: 2, dead-leaders: [], hand: [stunner]}
        harkonnen: {spice: 4, tanks: 3, dead-leaders: [piter-de-vries], hand: [gom-jabbar, kulon]}
  the defender kills and wins:
    - guild plan: {leader: soo-soo-sook, dial: 1}
    - harkonnen plan: {leader: feyd-rautha, dial: 2, weapon: gom-jabbar}
    - expect:  # the winner has 4 + 2
        public:
          battle.winner: harkonnen
          board.pasty-mesa.guild: 0
          board.pasty-mesa.harkonnen: 1
          board.tueks-sietch.guild: 1
        guild: {spice: 11, tanks: 4, dead-leaders: [soo-soo-sook], hand: [stunner]}
        harkonnen: {spice: 6, tanks: 2, dead-leaders: [], hand: [gom-jabbar, kulon]}
  a tie:
    - guild plan: {leader: soo-soo-sook, dial: 1}
    - harkonnen plan: {leader: umman-kudu, dial: 2}
    - expect:
        public:
          battle.winner: guild
          board.pasty-mesa.guild: 3
          board.pasty-mesa.harkonnen: 0
          board.tueks-sietch.guild: 1
        guild: {spice: 11, tanks: 1, dead-leaders: [], hand: [stunner]}
        harkonnen: {spice: 4, tanks: 3, dead-leaders: [], hand: [gom-jabbar, kulon]}
  the defender wins unarmed:
    - guild plan: {leader: master-bewt, dial: 2}
    - harkonnen plan: {leader: beast-rabban, dial: 2}
    - expect:
        public:
          battle.winner: harkonnen
          board.pasty-mesa.guild: 0
          board.pasty-mesa.harkonnen: 1
          board.tueks-sietch.guild: 1
        guild: {spice: 11, tanks: 4, dead-leaders: [], hand: [stunner]}
        harkonnen: {spice: 4, tanks: 2, dead-leaders: [], hand: [gom-jabbar, kulon]}
  both leaders die:
    - guild plan: {leader: guild-rep, dial: 1, weapon: stunner}
    - harkonnen plan: {leader: feyd-rautha, dial: 2, weapon: gom-jabbar}
    - expect:  # the winner has 4 + 1 + 6
        public:
          battle.winner: harkonnen
          board.pasty-mesa.guild: 0
          board.pasty-mesa.harkonnen: 1
          board.tueks-sietch.guild: 1
        guild: {spice: 11, tanks: 4, dead-leaders: [guild-rep], hand: []}
        harkonnen: {spice: 11, tanks: 2, dead-leaders: [feyd-rautha], hand: [gom-jabbar, kulon]}
  the aggressor calls a traitor:
    - guild plan: {leader: esmar-tuek, dial: 2, weapon: stunner}
    - harkonnen plan: {leader: piter-de-vries, dial: 3, weapon: gom-jabbar}
    - guild call-traitor
    - expect:  # the winner has 11 + 3
        public:
          battle.winner: guild
          board.pasty-mesa.guild: 4
          board.pasty-mesa.harkonnen: 0
          board.tueks-sietch.guild: 1
        guild: {spice: 14, tanks: 0, dead-leaders: [], hand: [stunner]}
        harkonnen: {spice: 4, tanks: 3, dead-leaders: [piter-de-vries], hand: [kulon]}
  the defender calls a traitor:
    - guild plan: {leader: esmar-tuek, dial: 1, weapon: stunner}
    - harkonnen plan: {leader: piter-de-vries, dial: 1, weapon: gom-jabbar}
    - harkonnen call-traitor
    - expect:  # the winner has 4 + 3
        public:
          battle.winner: harkonnen
          board.pasty-mesa.guild: 0
          board.pasty-mesa.harkonnen: 3
          board.tueks-sietch.guild: 1
        guild: {spice: 11, tanks: 4, dead-leaders: [esmar-tuek], hand: []}
        harkonnen: {spice: 7, tanks: 0, dead-leaders: [], hand: [gom-jabbar, kulon]}
  both call:
    - guild plan: {leader: esmar-tuek, dial: 1, weapon: stunner}
    - harkonnen plan: {leader: piter-de-vries, dial: 1, weapon: gom-jabbar}
    - guild call-traitor
    - harkonnen call-traitor
    - expect:
        public:
          battle.winner: none
          board.pasty-mesa.guild: 0
          board.pasty-mesa.harkonnen: 0
          board.tueks-sietch.guild: 1
        guild: {spice: 11, tanks: 4, dead-leaders: [esmar-tuek], hand: []}
        harkonnen: {spice: 4, tanks: 3, dead-leaders: [piter-de-vries], hand: [kulon]}
