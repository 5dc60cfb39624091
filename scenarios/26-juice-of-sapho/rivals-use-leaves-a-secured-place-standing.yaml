title: A rival's use of the recovered card leaves the first user's place standing against the Guild
cites:
  - juice-of-sapho.reuse
  - juice-of-sapho.last.after-guild: rulebook p19
start:
  game: advanced
  factions: {fremen: 5, guild: 8, atreides: 11, emperor: 14, richese: 17}
  rulings: {sapho-first-versus-guild: sapho-wins}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - emperor bid: 1
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - atreides bid: 1
  - until: {phase: shipment, faction: fremen}
  - expect:
      public: {order: [fremen, guild, atreides, emperor, richese]}
branches:
  the last place stays behind a Guild that waits:
    - emperor juice-of-sapho: {mode: last, scope: shipment}
    - atreides semuta-drug: juice-of-sapho
    - atreides juice-of-sapho: {mode: first, scope: shipment}
    - atreides done
    - fremen done
    - guild wait
    - expect:
        public: {queue: {done: [atreides, fremen], current: richese, waiting: [guild, emperor]}}
  the first place still comes before the Guild is asked:
    - fremen ship: {forces: 1, to: sietch-tabr}
    - until: {prompt: shipment}
    - emperor juice-of-sapho: {mode: first, scope: shipment}
    - atreides semuta-drug: juice-of-sapho
    - atreides juice-of-sapho: {mode: last, scope: shipment}
    - fremen done
    - guild take-turn:
      refused: juice-of-sapho.first.guild-may-precede
    - expect:
        public: {queue: {done: [fremen], current: emperor, waiting: [guild, richese, atreides]}}
