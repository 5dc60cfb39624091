title: Richese pays the bank for its own Box, and may take back its own card or a Richese card
cites:
  - nullentropy-box.search
  - nullentropy-box.shuffle
start:
  game: [basic, advanced]
  factions: {richese: 8, guild: 11, harkonnen: 14}
  deal:
    hands: {richese: [karama], harkonnen: [kulon, shield]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: ornithopter, method: silent}
  - harkonnen bid: 1
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ornithopter: one-group
  - harkonnen move: {forces: 1, from: carthag, to: arrakeen}
  - until: {turn: 2, phase: storm}
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: nullentropy-box, method: silent}
  - until: {prompt: unsold}
  - richese unsold: keep
  - until: {phase: shipment, faction: richese}
  - richese karama: {ship: richese}
  - richese nullentropy-box
branches:
  its own karama:
    - richese take-card: karama
    - expect:
        richese: {hand: [karama], spice: 4}
        public: {discards: {treachery: nullentropy-box, size: 2}}
  the ornithopter:
    - richese take-card: ornithopter
    - expect:
        richese: {hand: [ornithopter], spice: 4}
        public: {discards: {treachery: nullentropy-box, size: 2}}
