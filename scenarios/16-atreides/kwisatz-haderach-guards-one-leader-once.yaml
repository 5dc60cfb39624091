title: The Kwisatz Haderach guards only its own leader, only in that battle, and against the Harkonnen too
cites:
  - atreides.kwisatz-haderach.loyalty: rulebook p17
from: ../openings/kwisatz-haderach-is-active.yaml
deal:
  hands: {harkonnen: [crysknife]}
  traitors: {atreides: [feyd-rautha], harkonnen: [thufir-hawat]}
steps:
  - atreides ship: {forces: 2, to: pasty-mesa@5}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: pasty-mesa@5}
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 1, from: tueks-sietch, to: pasty-mesa@5}
branches:
  against the Harkonnen:
    - until: battle
    - atreides fight: {in: pasty-mesa, against: harkonnen}
    - atreides plan: {leader: thufir-hawat, kwisatz-haderach: true}
    - harkonnen plan: {leader: umman-kudu}
    - harkonnen call-traitor:
      refused: atreides.kwisatz-haderach.loyalty
    - expect:
        public: {battle.winner: atreides}
  although a weapon kills the leader:
    - until: battle
    - atreides fight: {in: pasty-mesa, against: harkonnen}
    - atreides plan: {leader: thufir-hawat, dial: 1, kwisatz-haderach: true}
    - harkonnen plan: {leader: umman-kudu, weapon: crysknife}
    - harkonnen call-traitor:
      refused: atreides.kwisatz-haderach.loyalty
    - expect:
        public: {battle.winner: atreides, factions.atreides.dead-leaders: [thufir-hawat]}
  the Atreides may still call theirs:
    - until: battle
    - atreides fight: {in: pasty-mesa, against: harkonnen}
    - atreides plan: {leader: thufir-hawat, kwisatz-haderach: true}
    - harkonnen plan: {leader: feyd-rautha}
    - atreides call-traitor
    - harkonnen call-traitor:
      refused: atreides.kwisatz-haderach.loyalty
    - expect:
        public: {battle.winner: atreides, battle.traitors: [feyd-rautha]}
  the same leader without it:
    - until: battle
    - atreides fight: {in: pasty-mesa, against: guild}
    - atreides plan: {leader: thufir-hawat, kwisatz-haderach: true}
    - guild plan: {leader: guild-rep}
    - atreides fight: {in: pasty-mesa, against: harkonnen}
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: umman-kudu}
    - harkonnen call-traitor
    - expect:
        atreides: {battle.winner: harkonnen, kwisatz-haderach: active}
