title: A side that has disclosed no defense may still add a Portable Snooper after the reveal
cites:
  - portable-snooper.late
start:
  game: basic
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {emperor: [shield], atreides: [chaumas]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: portable-snooper, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - atreides prescience: defense
  - emperor disclose: none
  - atreides plan: {leader: duncan-idaho, weapon: chaumas}
  - emperor plan: {leader: bashar}
  - emperor portable-snooper:
    applies: [portable-snooper-after-prescience]
  - expect:
      emperor: {dead-leaders: []}
