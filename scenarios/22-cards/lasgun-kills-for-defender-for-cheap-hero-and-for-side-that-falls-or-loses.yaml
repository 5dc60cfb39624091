title: The Lasgun kills for a defender, for a Cheap Hero and for a side that falls or loses
cites:
  - card.lasgun
  - battle.weapon-kills
  - battle.leader-bounty
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {atreides: [chaumas], harkonnen: [lasgun, snooper]}
    treachery: [cheap-hero, any, any, kulon]
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  the defender:
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: umman-kudu, weapon: lasgun}
    - expect:  # 9 + 5
        public: {battle.winner: harkonnen}
        atreides: {dead-leaders: [thufir-hawat]}
        harkonnen: {spice: 14, hand: [lasgun, snooper, cheap-hero, kulon]}
  beside its own Snooper:
    - atreides plan: {leader: thufir-hawat, weapon: chaumas}
    - harkonnen plan: {leader: umman-kudu, weapon: lasgun, defense: snooper}
    - expect:
        public: {battle.winner: harkonnen, board.carthag.harkonnen: 10}
        atreides: {dead-leaders: [thufir-hawat]}
        harkonnen: {dead-leaders: []}
  a Cheap Hero:
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: cheap-hero, dial: 1, weapon: lasgun}
    - expect:
        public: {battle.winner: harkonnen}
        atreides: {dead-leaders: [thufir-hawat]}
  its own leader is poisoned:
    - atreides plan: {leader: thufir-hawat, weapon: chaumas}
    - harkonnen plan: {leader: feyd-rautha, weapon: lasgun}
    - expect:  # 10 + 5 + 6
        public: {battle.winner: atreides}
        atreides: {dead-leaders: [thufir-hawat], spice: 21}
        harkonnen: {dead-leaders: [feyd-rautha]}
  it loses on the dial:
    - atreides plan: {leader: thufir-hawat, dial: 2}
    - harkonnen plan: {leader: umman-kudu, weapon: lasgun}
    - expect:
        public: {battle.winner: atreides}
        atreides: {dead-leaders: [thufir-hawat]}
        harkonnen: {hand: [snooper, cheap-hero, kulon], spice: 9}
