title: The Lasgun and a Shield explode whoever holds them and whatever else was played
cites:
  - card.lasgun.explosion
  - card.lasgun.explosion-territory: rulebook p22
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {atreides: [shield], harkonnen: [lasgun, shield]}
    treachery: [crysknife, cheap-hero, snooper, cheap-hero]
steps:
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {phase: bidding, faction: harkonnen}
  - harkonnen pass
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  the defender's Lasgun:
    - atreides plan: {leader: thufir-hawat, defense: shield}
    - harkonnen plan: {leader: umman-kudu, weapon: lasgun}
    - expect:
        public:
          battle.winner: none
          board.carthag.atreides: 0
          board.carthag.harkonnen: 0
          board.arrakeen.atreides: 6
        atreides: {dead-leaders: [thufir-hawat], spice: 8, tanks: 4}
        harkonnen: {dead-leaders: [umman-kudu], spice: 9, tanks: 10}
  the defender's own Shield:
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: umman-kudu, weapon: lasgun, defense: shield}
    - expect:
        public: {battle.winner: none, board.carthag.atreides: 0, board.carthag.harkonnen: 0}
        atreides: {dead-leaders: [thufir-hawat], hand: [shield, crysknife, cheap-hero]}
        harkonnen: {dead-leaders: [umman-kudu]}
  two Shields:
    - atreides plan: {leader: thufir-hawat, defense: shield}
    - harkonnen plan: {leader: umman-kudu, weapon: lasgun, defense: shield}
    - expect:
        public: {battle.winner: none, board.carthag.atreides: 0, board.carthag.harkonnen: 0, discards.size: 3}
  the Shield also stops a Crysknife:
    - atreides plan: {leader: thufir-hawat, weapon: crysknife}
    - harkonnen plan: {leader: umman-kudu, weapon: lasgun, defense: shield}
    - expect:
        public: {battle.winner: none, board.carthag.atreides: 0, board.carthag.harkonnen: 0}
        harkonnen: {dead-leaders: [umman-kudu]}
        atreides: {hand: [shield, cheap-hero]}
  the Lasgun's own leader is stabbed:
    - atreides plan: {leader: thufir-hawat, dial: 2, weapon: crysknife, defense: shield}
    - harkonnen plan: {leader: umman-kudu, dial: 3, weapon: lasgun, defense: snooper}
    - expect:
        public: {battle.winner: none, board.carthag.atreides: 0, board.carthag.harkonnen: 0}
        atreides: {hand: [cheap-hero], spice: 8}
        harkonnen: {hand: [shield, cheap-hero]}
  two Cheap Heroes:
    - atreides plan: {leader: cheap-hero, defense: shield}
    - harkonnen plan: {leader: cheap-hero, weapon: lasgun}
    - expect:
        public: {battle.winner: none, board.carthag.atreides: 0, board.carthag.harkonnen: 0, discards.size: 4}
        atreides: {dead-leaders: []}
        harkonnen: {dead-leaders: []}
