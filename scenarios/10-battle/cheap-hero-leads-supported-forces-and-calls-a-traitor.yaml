title: A side led by a Cheap Hero pays its support, loses what it dialed and may call a traitor like any other
cites:
  - battle.advanced.spice-paid: rulebook p13
  - battle.advanced.winner-losses: rulebook p13
  - battle.traitor.call: rulebook p11
  - battle.traitor.bounty: rulebook p11
  - battle.advanced.traitor-keeps-spice: rulebook p13
start:
  game: advanced
  factions: [atreides, guild]
  deal:
    hands: {guild: [cheap-hero]}
    traitors: {guild: [duncan-idaho]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: tueks-sietch}  # Atreides 10 - 3 = 7 spice, Guild 5 + 3 = 8
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - guild plan: {leader: cheap-hero, dial: 3.5, spice: 3}
branches:
  it wins on its dial:
    - atreides plan: {leader: duncan-idaho, dial: 1, spice: 1}
    - expect:
        public: {battle.winner: guild, board.tueks-sietch: {atreides: 0, guild: 1}}
        atreides: {spice: 6}
        guild: {spice: 5, hand: []}
  it loses:
    - atreides plan: {leader: duncan-idaho, dial: 2, spice: 2}
    - expect:
        public: {battle.winner: atreides, board.tueks-sietch: {atreides: 1, guild: 0}}
        atreides: {spice: 5}
        guild: {spice: 5, hand: []}
  it calls a traitor:
    - atreides plan: {leader: duncan-idaho, dial: 2, spice: 2}
    - guild call-traitor
    - expect:
        public: {battle.winner: guild, board.tueks-sietch: {atreides: 0, guild: 5}}
        atreides: {spice: 5}
        guild: {spice: 10}  # 8 + 2
