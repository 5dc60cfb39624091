title: A Richese card that Richese itself plays or loses in battle goes to the discard pile
cites:
  - richese.cache.discards: choam-richese p5
start:
  game: [basic, advanced]
  factions: {richese: 8, atreides: 11}
  deal:
    hands: {richese: [kulon]}
branches:
  played:
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: ornithopter, method: silent}
    - until: {prompt: unsold}
    - richese unsold: keep
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: polar-sink}
    - richese ornithopter: one-group
    - richese move: {forces: 1, from: polar-sink, to: carthag}
    - expect:
        richese: {hand: [kulon], cache: [distrans, mirror-weapon, juice-of-sapho, karama, nullentropy-box, portable-snooper, residual-poison, semuta-drug, stone-burner]}
        public: {discards: {treachery: ornithopter, size: 1}}
  lost in battle:
    - until: {prompt: cache-auction}
    - richese cache-auction: first
    - richese offer: {card: mirror-weapon, method: silent}
    - until: {prompt: unsold}
    - richese unsold: keep
    - until: {phase: shipment, faction: richese}
    - richese ship: {forces: 1, to: arrakeen}
    - until: {phase: battle, faction: richese}
    - richese fight: {in: arrakeen, against: atreides}
    - richese plan: {leader: talis-balt, weapon: mirror-weapon}
    - atreides plan: {leader: thufir-hawat}
    - expect:
        richese: {hand: [kulon], cache: [distrans, ornithopter, juice-of-sapho, karama, nullentropy-box, portable-snooper, residual-poison, semuta-drug, stone-burner]}
        public: {discards: {treachery: mirror-weapon, size: 1}}
