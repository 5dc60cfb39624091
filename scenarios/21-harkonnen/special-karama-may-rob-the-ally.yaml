title: The Harkonnen special Karama may rob an ally, and needs no forces on the map
cites:
  - harkonnen.special-karama: rulebook p14
start:
  game: advanced
  factions: {harkonnen: 8, emperor: 11, guild: 14}
  deal:
    hands: {emperor: [lasgun], harkonnen: [karama, kulon]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {phase: shipment, faction: harkonnen}
  # The second storm kills all ten.
  - harkonnen move: {forces: 10, from: carthag, to: cielago-north@2}
  - until: {turn: 2, prompt: nexus}
  - harkonnen ally: emperor
  - emperor ally: harkonnen
  - until: {phase: bidding, faction: harkonnen}
  - harkonnen special-karama: {take: 1, from: emperor}
  - harkonnen return-cards: [kulon]
  - expect:
      harkonnen: {hand: [lasgun]}
      emperor: {hand: [kulon]}
      public: {prompt: {name: bid, factions: [harkonnen]}}
