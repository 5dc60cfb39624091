title: A defender's leader revived by Tleilaxu Ghola may lead the next battle in the same territory
cites:
  - card.tleilaxu-ghola.same-phase: rulebook p22
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {atreides: [chaumas], guild: [tleilaxu-ghola]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: pasty-mesa@5}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: pasty-mesa@6}
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@5}
  - until: {prompt: fight}
  - atreides fight: {in: pasty-mesa, against: guild}
  - atreides plan: {leader: dr-wellington-yueh, weapon: chaumas}
  - guild plan: {leader: staban-tuek, dial: 2}
branches:
  before the battle is chosen:
    - guild tleilaxu-ghola: {leader: staban-tuek}
    - harkonnen fight: {in: pasty-mesa, against: guild}
    - harkonnen plan: {leader: umman-kudu}
    - guild plan: {leader: staban-tuek}
    - expect:
        public: {battle.winner: guild}
        guild: {dead-leaders: []}
  once it is chosen:
    - harkonnen fight: {in: pasty-mesa, against: guild}
    - guild tleilaxu-ghola: {leader: staban-tuek}
    - harkonnen plan: {leader: umman-kudu}
    - guild plan: {leader: staban-tuek}
    - expect:
        public: {battle.winner: guild}
        guild: {dead-leaders: []}
