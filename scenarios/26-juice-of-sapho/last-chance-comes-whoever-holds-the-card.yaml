title: In a game with Richese both combatants get the last chance, though the card is still in the cache
cites:
  - juice-of-sapho.secrecy
  - juice-of-sapho.aggressor.window
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, richese: 14}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - until: {prompt: aggressor}
  - expect:
      public: {prompt.name: aggressor, prompt.factions: [emperor, atreides]}
      emperor: {factions.atreides.hand: hidden, factions.atreides.may: hidden}
