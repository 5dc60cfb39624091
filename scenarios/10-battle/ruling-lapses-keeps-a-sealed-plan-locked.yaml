title: Under lapses the spice and cards of a sealed plan stay locked
cites:
  - battle.advanced.spice-in-plan: rulebook p13
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, richese: 14}
  rulings: {breaking-a-commitment: lapses}
  deal:
    hands: {emperor: [crysknife]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: carthag}  # 5 spice are left
  - until: battle
  - emperor fight: {in: carthag, against: harkonnen}
  - emperor plan: {leader: bashar, dial: 4, spice: 4, weapon: crysknife}
  - emperor bribe: {to: richese, spice: 2}
    refused: battle.advanced.spice-in-plan
  - emperor distrans: {card: crysknife, to: richese}
    refused: distrans.give
  - emperor bribe: {to: richese, spice: 1}
