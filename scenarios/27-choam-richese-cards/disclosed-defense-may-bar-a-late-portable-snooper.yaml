title: Under the ruling barred a side that has disclosed its defense cannot add Portable Snooper, and one that disclosed something else can
cites:
  - portable-snooper.late
start:
  game: basic
  factions: {emperor: 8, atreides: 11, richese: 14}
  rulings: {portable-snooper-after-prescience: barred}
  deal:
    hands: {emperor: [kulon], atreides: [chaumas]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: portable-snooper, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
branches:
  no defense:
    - atreides prescience: defense
    - emperor disclose: none
    - atreides plan: {leader: duncan-idaho, weapon: chaumas}
    - emperor plan: {leader: bashar}
    - emperor portable-snooper:
      refused: portable-snooper.late
    - expect:
        emperor: {dead-leaders: [bashar]}
  a worthless card:
    - atreides prescience: defense
    - emperor disclose: kulon
    - atreides plan: {leader: duncan-idaho, weapon: chaumas}
    - emperor plan: {leader: bashar, defense: kulon}
    - emperor portable-snooper:
      refused: portable-snooper.late
  the weapon was disclosed:
    - atreides prescience: weapon
    - emperor disclose: none
    - atreides plan: {leader: duncan-idaho, weapon: chaumas}
    - emperor plan: {leader: bashar}
    - emperor portable-snooper
    - expect:
        emperor: {dead-leaders: []}
