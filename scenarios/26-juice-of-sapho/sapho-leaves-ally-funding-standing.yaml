title: Support that an ally has put behind a sealed plan is paid once, whoever is the aggressor
cites:
  - juice-of-sapho.aggressor.nothing-else-changes
start:
  game: advanced
  factions: {atreides: 8, emperor: 11, richese: 14, choam: 17}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {turn: 2, prompt: nexus}
  - emperor ally: choam
  - choam ally: emperor
  - until: {turn: 2, phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - choam permit: {spice: 2}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: arrakeen, against: emperor}
  - emperor plan: {leader: burseg, dial: 2, spice: 2, ally: 2}
  - emperor juice-of-sapho: {mode: aggressor, scope: battle}
  - atreides plan: {leader: thufir-hawat}  # 3 + 2 against 5
  - expect:
      public: {battle.winner: emperor}
      emperor: {spice: 7}  # 10 - 1 - 2
      choam: {spice: 16}  # 2 + 8 + 8 - 2
