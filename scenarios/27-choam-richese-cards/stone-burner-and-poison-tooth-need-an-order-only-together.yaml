title: Who chooses first is in question only when Stone Burner meets Poison Tooth, and an unused Tooth is kept
cites:
  - stone-burner.choice
  - poison-tooth.discard: faq-2020 p1
start:
  game: basic
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  deal:
    hands: {harkonnen: [poison-tooth, shield]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: bashar, weapon: stone-burner}
branches:
  it meets the Tooth:
    - harkonnen plan: {leader: umman-kudu, weapon: poison-tooth}
    - emperor stone-burner: ignore
      applies: [stone-burner-versus-tooth]
    - until: collection  # 10 undialed against 2
      applies: [poison-tooth.discard]
    - expect:
        harkonnen: {battle.winner: harkonnen, hand: [poison-tooth, shield]}
  it meets a Shield:
    - harkonnen plan: {leader: umman-kudu, defense: shield}
    - emperor stone-burner: ignore
      without: [stone-burner-versus-tooth]
    - until: collection
      without: [poison-tooth.discard]
    - expect:
        harkonnen: {battle.winner: harkonnen, hand: [poison-tooth, shield]}
