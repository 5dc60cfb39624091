title: A discard lies face up until the next one covers it
cites:
  - secrecy.discards: choam-richese p4
start:
  game: [basic, advanced]
  factions: {atreides: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {atreides: [kulon], harkonnen: [baliset]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 4, to: tueks-sietch}  # Atreides 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - atreides move: {forces: 4, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: tueks-sietch, against: guild}
  - atreides plan: {leader: duncan-idaho, weapon: kulon}
  - guild plan: {leader: staban-tuek}
  - expect:
      public: {discards: {treachery: kulon, size: 1}}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: thufir-hawat}
  - harkonnen plan: {leader: umman-kudu, weapon: baliset}
  - expect:
      public: {discards: {treachery: baliset, size: 2}}
      atreides: {discards: {treachery: baliset, size: 2}}
