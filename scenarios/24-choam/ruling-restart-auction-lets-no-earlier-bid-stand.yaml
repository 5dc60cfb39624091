# A Karama that Kull Wahad stops is barred, not lost. The bid is void, and the card is auctioned from the start.
title: Under restart-auction a void bid restarts the auction, whatever is ruled for a lost Karama
cites:
  - choam.worthless.kull-wahad: choam-richese p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, choam: 14}
  rulings: {kull-wahad-availability: added-with-choam, kull-wahad-overbid: restart-auction, karama-lost-before-payment: previous-bid}
  deal:
    hands: {choam: [kull-wahad], guild: [karama], emperor: [shield]}
    treachery: [hajr]
steps:
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
  - guild bid: 6
  - choam pass
  - emperor pass
  - choam kull-wahad
  - expect:
      public: {prompt: {name: bid, factions: [emperor]}, auction: {bidder: none, remaining: 2}}
