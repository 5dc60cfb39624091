title: Under the ruling restart-auction a standing bid on a Karama is paid in spice, or is void, if Kull Wahad bars its maker over another Karama
cites:
  - choam.worthless.kull-wahad: choam-richese p7
start:
  game: advanced
  factions: {harkonnen: 8, choam: 11, emperor: 14}
  rulings: {kull-wahad-availability: added-with-choam, kull-wahad-overbid: restart-auction}
  deal:
    hands: {choam: [kull-wahad], harkonnen: [karama, karama]}
    treachery: [hajr, any, any, shield]
steps:
  - until: {prompt: bid, faction: harkonnen}
branches:
  an overbid:
    - harkonnen bid: 20
    - harkonnen special-karama: {take: 1, from: emperor}
    - choam kull-wahad
    - choam pass
    - emperor pass
    - expect:
        harkonnen: {hand: [karama, karama], spice: 10}
        public: {prompt: {name: bid, factions: [harkonnen]}, auction: {bidder: none, remaining: 2}}
  a bid that spice can pay:
    - harkonnen bid: {spice: 10, karama: true}
    - harkonnen special-karama: {take: 1, from: emperor}
    - choam kull-wahad
    - choam pass
    - emperor pass
    - expect:
        harkonnen: {hand: [karama, karama, hajr, shield], spice: 0}
