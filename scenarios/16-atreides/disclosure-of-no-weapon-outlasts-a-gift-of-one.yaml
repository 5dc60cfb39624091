title: A side that has disclosed no weapon cannot play one that it is given afterwards
cites:
  - atreides.prescience: rulebook p17
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {emperor: [shield], richese: [crysknife]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - richese bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - atreides prescience: weapon
  - emperor disclose: none
  - richese distrans: {card: crysknife, to: emperor}
  - expect:
      public: {prompt.name: plan}
  - emperor plan: {leader: bashar, weapon: crysknife}
    refused: [atreides.prescience, battle.unfixed-elements]
