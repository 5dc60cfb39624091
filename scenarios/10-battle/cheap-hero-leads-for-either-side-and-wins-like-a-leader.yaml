title: Either side may field a Cheap Hero while it has leaders, and the hero kills, wins and is paid like one of them
cites:
  - battle.leader-required: rulebook p10
  - battle.leader-bounty
  - battle.weapon-kills
  - battle.winner-forces: rulebook p11
start:
  game: basic
  factions: [atreides, harkonnen]
  deal:
    hands: {atreides: [cheap-hero], harkonnen: [cheap-hero, chaumas]}
    treachery: [crysknife]
steps:
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1  # 9 spice are left
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 5, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  the aggressor:
    - atreides plan: {leader: cheap-hero, dial: 2, weapon: crysknife}
    - harkonnen plan: {leader: feyd-rautha, dial: 1}
    - expect:
        public: {battle.winner: atreides, board.carthag: {atreides: 3, harkonnen: 0}}
        atreides: {spice: 15}  # 9 + 6
        harkonnen: {dead-leaders: [feyd-rautha]}
  the defender:
    - atreides plan: {leader: thufir-hawat, dial: 1}
    - harkonnen plan: {leader: cheap-hero, dial: 2, weapon: chaumas}
    - expect:
        public: {battle.winner: harkonnen, board.carthag: {atreides: 0, harkonnen: 8}}
        atreides: {dead-leaders: [thufir-hawat]}
        harkonnen: {spice: 15}  # 10 + 5
  a leader falls to a hero who loses:
    - atreides plan: {leader: thufir-hawat, dial: 2}
    - harkonnen plan: {leader: cheap-hero, dial: 1, weapon: chaumas}
    - expect:
        public: {battle.winner: atreides, board.carthag: {atreides: 3, harkonnen: 0}}
        atreides: {spice: 14, dead-leaders: [thufir-hawat]}  # 9 + 5
  two heroes:
    - atreides plan: {leader: cheap-hero, dial: 1, weapon: crysknife}
    - harkonnen plan: {leader: cheap-hero, dial: 2, weapon: chaumas}
    - expect:
        public: {battle.winner: harkonnen, board.carthag: {atreides: 0, harkonnen: 8}}
        harkonnen: {spice: 10}
