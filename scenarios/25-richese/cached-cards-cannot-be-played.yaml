title: A card in the cache cannot be played, and takes no room in the hand
cites:
  - richese.cache.contents: choam-richese p5
start:
  game: [basic, advanced]
  factions: {richese: 8, atreides: 11}
  deal:
    hands: {richese: [snooper]}
steps:
  - until: {prompt: bid}
  - expect:
      public: {prompt.name: bid, prompt.factions: [richese], factions.richese.hand-size: 1}
  - until: {phase: shipment, faction: richese}
  - richese distrans: {card: snooper, to: atreides}
    refused: [richese.cache.contents, distrans.give]
  - richese ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: arrakeen, against: atreides}
  - richese plan: {leader: ein-calimar, weapon: mirror-weapon}
    refused: [richese.cache.contents, battle.card-slots]
