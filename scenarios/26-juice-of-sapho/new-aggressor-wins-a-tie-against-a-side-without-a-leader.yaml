title: The new aggressor wins a tie against a side that has no leader
cites:
  - juice-of-sapho.aggressor: rulebook p10
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 14, fremen: 17}
  deal:
    hands: {fremen: [crysknife]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - fremen bid: 1
  - until: {turn: 1, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: {prompt: fight}
  - emperor fight: {in: sietch-tabr, against: fremen}
  - emperor plan: {leader: hasimir-fenring}
  - fremen plan: {leader: stilgar, weapon: crysknife}
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: {prompt: fight}
  - emperor fight: {in: sietch-tabr, against: fremen}
  - emperor plan: {leader: captain-aramsham}
  - fremen plan: {leader: stilgar, weapon: crysknife}
  - until: {turn: 3, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: {prompt: fight}
  - emperor fight: {in: sietch-tabr, against: fremen}
  - emperor plan: {leader: caid}
  - fremen plan: {leader: stilgar, weapon: crysknife}
  - until: {turn: 4, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: {prompt: fight}
  - emperor fight: {in: sietch-tabr, against: fremen}
  - emperor plan: {leader: burseg}
  - fremen plan: {leader: stilgar, weapon: crysknife}
  - until: {turn: 5, phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: sietch-tabr}
  - until: {prompt: fight}
  - emperor fight: {in: sietch-tabr, against: fremen}
  - emperor plan: {leader: bashar}
  - fremen plan: {leader: stilgar, weapon: crysknife}
  - until: {turn: 6, phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: sietch-tabr}
  - until: {prompt: fight}
  - emperor fight: {in: sietch-tabr, against: fremen}
branches:
  with the card:
    - fremen juice-of-sapho: {mode: aggressor, scope: battle}
    - emperor plan: {dial: 2}
    - fremen plan: {leader: jamis}  # 2 against 2
    - expect:
        public: {battle: {aggressor: fremen, winner: fremen}}
  without it:
    - emperor plan: {dial: 2}
    - fremen plan: {leader: jamis}
    - expect:
        public: {battle: {aggressor: emperor, winner: emperor}}
