title: A loser discards every kind of card that it played, and keeps the copy that it did not
cites:
  - battle.loser-cards: rulebook p11
  - battle.traitor.betrayed: rulebook p11
  - battle.traitor.both: rulebook p11
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {atreides: [snooper], harkonnen: [shield, shield]}
    treachery: [kulon, chaumas, any, baliset, lasgun]
    traitors: {atreides: [captain-iakin-nefud], harkonnen: [duncan-idaho]}
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  one of two Shields:
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: umman-kudu, defense: shield}
    - expect:
        public: {discards.size: 1}
        harkonnen: {hand: [shield, kulon, baliset, chaumas, lasgun]}
  two worthless cards:
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: umman-kudu, weapon: kulon, defense: baliset}
    - expect:
        public: {discards.size: 2}
        harkonnen: {hand: [shield, shield, chaumas, lasgun]}
  a weapon that killed and a defense that met nothing:
    - atreides plan: {leader: thufir-hawat, dial: 2}
    - harkonnen plan: {leader: umman-kudu, weapon: chaumas, defense: shield}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {hand: [shield, kulon, baliset, lasgun]}
  after a tie:
    - atreides plan: {leader: gurney-halleck, defense: snooper}
    - harkonnen plan: {leader: beast-rabban, weapon: chaumas, defense: kulon}
    - expect:
        public: {battle.winner: atreides}
        harkonnen: {hand: [shield, shield, baliset, lasgun]}
        atreides: {hand: [snooper]}
  worthless cards of a betrayed side:
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: captain-iakin-nefud, weapon: kulon, defense: baliset}
    - atreides call-traitor
    - expect:
        harkonnen: {hand: [shield, shield, chaumas, lasgun]}
  after two calls:
    - atreides plan: {leader: duncan-idaho, defense: snooper}
    - harkonnen plan: {leader: captain-iakin-nefud, weapon: kulon, defense: shield}
    - atreides call-traitor
    - harkonnen call-traitor
    - expect:
        public: {discards.size: 3}
        atreides: {hand: []}
        harkonnen: {hand: [shield, baliset, chaumas, lasgun]}
