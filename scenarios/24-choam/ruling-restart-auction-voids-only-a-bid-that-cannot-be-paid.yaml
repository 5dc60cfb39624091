title: Under the ruling restart-auction a bid whose Karama is stopped stands if spice can pay it, and is otherwise void
cites:
  - choam.worthless.kull-wahad: choam-richese p7
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, choam: 14}
  rulings: {kull-wahad-availability: added-with-choam, kull-wahad-overbid: restart-auction}
  deal:
    hands: {choam: [kull-wahad], guild: [karama], emperor: [shield]}
    treachery: [hajr]
steps:
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 1
branches:
  the spice pays:
    - guild bid: {spice: 5, karama: true}
    - choam pass
    - emperor pass
    - choam kull-wahad
    - expect:
        guild: {spice: 0, hand: [karama, hajr]}
        emperor: {spice: 15}
  the spice was spent meanwhile:
    - guild bid: {spice: 5, karama: true}
    - guild bribe: {to: choam, spice: 1}
    - choam pass
    - emperor pass
    - choam kull-wahad
    - expect:
        guild: {spice: 4, hand: [karama]}
        public: {prompt: {name: bid, factions: [emperor]}, auction: {bidder: none, remaining: 2}}
