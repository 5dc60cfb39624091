title: Under Stone Burner a side commits its undialed count where a change of aggressor could make it decide
cites:
  - stone-burner.undialed-wins
  - juice-of-sapho.aggressor: rulebook p10
start:
  game: advanced
  factions: {emperor: 8, guild: 11, richese: 14}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - emperor bid: 1
  - until: {turn: 2, phase: bidding}
  - richese cache-auction: first
  - richese offer: {card: juice-of-sapho, method: silent}
  - guild bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {regular: 4, elite: 1}, to: tueks-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: tueks-sietch, against: guild}
  - emperor plan: {leader: bashar, dial: 1, weapon: stone-burner}  # one Sardaukar, leaving 4, or two others, leaving 3
  - guild plan: {leader: guild-rep, dial: 1}  # two forces, leaving 3
  - emperor stone-burner: ignore
  - emperor undialed: 4
  - until: {prompt: aggressor}
  - guild juice-of-sapho: {mode: aggressor, scope: battle}
  - until: collection
  - expect:
      public: {battle.winner: emperor, board.tueks-sietch.emperor: 4}
