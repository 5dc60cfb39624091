title: An aggressor who is not first in storm order wins a tie, after losing one as defender
cites:
  - battle.tie
  - battle.aggressor: rulebook p10
start:
  game: [basic, advanced]
  factions: {fremen: 5, atreides: 8, harkonnen: 11, guild: 14}
steps:
  - until: storm
  - fremen dial: 5
  - guild dial: 0
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 2, from: arrakeen, to: carthag}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: tueks-sietch}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: gurney-halleck}
  - harkonnen plan: {leader: beast-rabban}
  - expect:
      public: {battle.winner: atreides}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: piter-de-vries}
  - guild plan: {leader: esmar-tuek}
  - expect:
      public:
        battle.aggressor: harkonnen
        battle.winner: harkonnen
        board.tueks-sietch.harkonnen: 2
        board.tueks-sietch.guild: 0
