title: Richese's special Karama works in any phase, and leaves that turn's cache auction in place
cites:
  - richese.special-karama: choam-richese p4
start:
  game: advanced
  factions: {richese: 8, atreides: 11, emperor: 14}
  deal:
    hands: {richese: [karama]}
branches:
  before bidding:
    - until: spice-blow
    - richese special-karama: {buy: distrans}
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
      refused: [richese.cache.one-per-round, richese.cache.contents, richese.cache.reveal]
    - richese offer: {card: karama, method: silent}
    - atreides bid: 1
    - richese pass
    - emperor pass
    - expect:
        richese: {hand: [distrans], spice: 3}
        public: {auction.remaining: 1}
  in a battle:
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: arrakeen}
    - until: {phase: battle, faction: richese}
    - richese fight: {in: arrakeen, against: atreides}
    - richese special-karama: {buy: mirror-weapon}
    - richese plan: {leader: talis-balt, weapon: mirror-weapon}
    - expect:
        richese: {spice: 1}
        emperor: {spice: 13}
        atreides: {factions.richese.hand: hidden}
  in the mentat pause:
    - until: mentat
    - richese special-karama: {buy: ornithopter}
    - until: {turn: 2, phase: storm}
    - expect:
        richese: {hand: [ornithopter], spice: 2}
