title: Under the ruling latest-wins the newer use replaces the older in Charity, among Truthtrances and in the choice of battles, and not in another order
cites:
  - juice-of-sapho.reuse
start:
  game: advanced
  factions: {fremen: 8, richese: 11, emperor: 14, atreides: 17}
  rulings: {sapho-repeated-use: latest-wins}
  deal:
    hands: {emperor: [truthtrance], atreides: [truthtrance]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - atreides bid: 1
branches:
  charity:
    - until: {turn: 3, phase: charity, faction: fremen}
    - emperor juice-of-sapho: {mode: first, scope: charity}
    - atreides semuta-drug: juice-of-sapho
    - atreides juice-of-sapho: {mode: first, scope: charity}
    - expect:
        public: {queue: {done: [], current: atreides, waiting: [fremen, richese, emperor]}}
  truthtrances:
    - until: {phase: shipment, faction: fremen}
    - emperor truthtrance: {ask: fremen, whether: {holds: karama}}
    - atreides truthtrance: {ask: richese, whether: {holds: karama}}
    - emperor juice-of-sapho: {mode: last, scope: truthtrance}
    - atreides semuta-drug: juice-of-sapho
    - atreides juice-of-sapho: {mode: last, scope: truthtrance}
    - until: {prompt: answer}
    - expect:
        public: {prompt.factions: [fremen]}
  the first chooser:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 1, to: the-great-flat}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: sietch-tabr}
    - emperor done
    - atreides ship: {forces: 1, to: the-great-flat}
    - until: {phase: battle, faction: fremen}
    - emperor juice-of-sapho: {mode: first, scope: battle-order}
    - atreides semuta-drug: juice-of-sapho
    - atreides juice-of-sapho: {mode: first, scope: battle-order}
    - atreides fight: {in: the-great-flat, against: fremen}
    - atreides plan: {leader: duncan-idaho}
    - fremen plan: {leader: stilgar}
    - expect:
        public: {prompt: {name: fight, factions: [fremen]}}
  a use as aggressor leaves the order of battles:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 1, to: the-great-flat}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: arrakeen}
    - emperor done
    - atreides ship: {forces: 1, to: the-great-flat}
    - until: {phase: battle, faction: fremen}
    - emperor juice-of-sapho: {mode: last, scope: battle-order}
    - atreides semuta-drug: juice-of-sapho
    - fremen fight: {in: the-great-flat, against: atreides}
    - atreides juice-of-sapho: {mode: aggressor, scope: battle}
    - atreides plan: {leader: thufir-hawat}
    - fremen plan: {leader: otheym}
    - expect:
        public: {battle.winner: atreides, prompt: {name: fight, factions: [atreides]}}
