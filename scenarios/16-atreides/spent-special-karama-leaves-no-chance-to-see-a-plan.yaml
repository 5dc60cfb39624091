title: Once the Atreides have used their special Karama, play no longer waits for it
cites:
  - atreides.special-karama: rulebook p14
  - karama.special: rulebook p14
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 2, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides special-karama: {see: harkonnen}
  - until: {phase: battle}  # stops at once, so that no window goes by
  - expect:
      public: {prompt: {name: plan, factions: [harkonnen]}}
