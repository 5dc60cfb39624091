title: Semuta Drug's holder has a choice to make only when several cards are discarded at once
cites:
  - semuta-drug.take
  - semuta-drug.several
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14}
  deal:
    hands: {atreides: [shield], richese: [kulon]}
    treachery: [baliset]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - richese bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides pass
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: hasimir-fenring}
branches:
  one card:
    - atreides plan: {leader: duncan-idaho, defense: shield}
    - richese semuta-drug: shield
      without: [semuta-drug.several]
    - expect:
        richese: {hand: [kulon, shield]}
  two cards:
    - atreides plan: {leader: duncan-idaho, weapon: baliset, defense: shield}
    - richese semuta-drug: shield
      applies: [semuta-drug.several]
    - expect:
        richese: {hand: [kulon, shield]}
