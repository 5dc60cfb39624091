title: Semuta Drug may take the Harkonnen's special Karama before they draw from its holder's hand
cites:
  - semuta-drug.effect-stands
start:
  game: advanced
  factions: {harkonnen: 8, emperor: 11, richese: 14}
  deal:
    hands: {harkonnen: [karama, kulon], emperor: [shield]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - emperor bid: 1
  - harkonnen pass
  - richese pass
  - harkonnen special-karama: {take: 2, from: emperor}
  - emperor semuta-drug: karama
  - expect:
      harkonnen: {hand: [kulon, shield, karama]}
