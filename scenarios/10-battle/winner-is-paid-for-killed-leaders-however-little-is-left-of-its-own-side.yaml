title: The winner is paid for killed leaders however little is left of its own side
cites:
  - battle.leader-bounty
  - battle.winner-cards: rulebook p11
  - battle.winner-forces: rulebook p11
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {atreides: [crysknife], harkonnen: [chaumas, snooper]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  it has no force left:
    - atreides plan: {leader: duncan-idaho, dial: 4, weapon: crysknife}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        public: {battle.winner: atreides, board.carthag.atreides: 0}
        atreides: {spice: 16, hand: [crysknife]}
        harkonnen: {spice: 10}
        emperor: {spice: 10}
  it has neither force nor leader left:
    - atreides plan: {leader: duncan-idaho, dial: 4, weapon: crysknife}
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
    - expect:
        public: {battle.winner: atreides, board.carthag.atreides: 0}
        atreides: {spice: 18, hand: [crysknife]}
  a defender has no force left:
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: umman-kudu, dial: 10, weapon: chaumas, defense: snooper}
    - expect:
        public: {battle.winner: harkonnen, board.carthag.harkonnen: 0, board.carthag.atreides: 0}
        harkonnen: {tanks: 10, spice: 15, hand: [chaumas, snooper]}
  a defender's own leader alone is killed:
    - atreides plan: {leader: dr-wellington-yueh, weapon: crysknife}
    - harkonnen plan: {leader: feyd-rautha, dial: 2, defense: snooper}
    - expect:
        public: {battle.winner: harkonnen}
        harkonnen: {spice: 16, tanks: 2, hand: [chaumas, snooper]}
        atreides: {spice: 10, hand: []}
  it dialed far more than it needed:
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: feyd-rautha, dial: 9}
    - expect:
        public: {battle.winner: harkonnen, board.carthag.harkonnen: 1}
        harkonnen: {tanks: 9, spice: 10}
