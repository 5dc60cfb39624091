title: The Basic game has no special Karama, no Bene Gesserit charity and no spice in battle plans
cites:
  - game.mode: rulebook p13
  - charity.claim: rulebook p8
start:
  game: basic
  factions: {harkonnen: 8, bene-gesserit: 11, guild: 14}
  deal:
    hands: {harkonnen: [karama]}
steps:
  - until: {phase: charity, faction: bene-gesserit}
  - bene-gesserit claim-charity:
    refused: charity.claim
  - until: {phase: bidding, faction: harkonnen}
  - harkonnen special-karama: {take: 1, from: guild}
    refused: game.mode
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: feyd-rautha, dial: 2, spice: 2}
    refused: [game.mode, battle.dial]
  - harkonnen plan: {leader: feyd-rautha, dial: 2}
  - guild plan: {leader: staban-tuek, dial: 3}  # 8 each, and the aggressor wins ties
  - expect:
      public: {battle.winner: harkonnen}
      harkonnen: {spice: 8, tanks: 2}
