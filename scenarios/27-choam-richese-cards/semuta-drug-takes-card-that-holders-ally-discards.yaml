title: Semuta Drug takes a card that the holder's ally discards
cites:
  - semuta-drug.take
start:
  game: basic
  factions: {emperor: 8, richese: 11, guild: 14}
  deal:
    hands: {emperor: [karama], richese: [kulon]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: semuta-drug, method: silent}
  - until: {prompt: unsold}
  - richese unsold: keep
  - until: {turn: 2, prompt: nexus}
  - emperor ally: richese
  - richese ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor karama: {ship: emperor}
  - richese semuta-drug: karama
  - emperor ship: {forces: 4, to: carthag}
  - expect:
      richese: {hand: [kulon, karama]}
      emperor: {spice: 8}
