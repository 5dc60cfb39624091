title: The Voice and a prescience answer still bind after the aggressor changes
cites:
  - juice-of-sapho.aggressor.nothing-else-changes
start:
  game: basic
  factions: {atreides: 8, emperor: 11, richese: 14, bene-gesserit: 17}
  deal:
    hands: {emperor: [crysknife]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {turn: 2, prompt: nexus}
  - atreides ally: bene-gesserit
  - bene-gesserit ally: atreides
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: arrakeen, against: emperor}
  - bene-gesserit voice: {must-not: projectile-weapon}
  - atreides prescience: leader
  - emperor disclose: captain-aramsham
  - emperor juice-of-sapho: {mode: aggressor, scope: battle}
  - atreides prescience: dial
    refused: atreides.prescience
  - emperor plan: {leader: captain-aramsham, weapon: crysknife}
    refused: bene-gesserit.voice.compliance
  - emperor plan: {leader: hasimir-fenring}
    refused: atreides.prescience
  - emperor plan: {leader: captain-aramsham}
  - atreides plan: {leader: thufir-hawat}
  - expect:
      public: {battle.aggressor: emperor, battle.winner: emperor}
