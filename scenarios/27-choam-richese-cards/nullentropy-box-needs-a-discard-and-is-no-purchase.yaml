title: The Box is refused over an empty pile, and brings the Harkonnen no bonus
cites:
  - nullentropy-box.must-take
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, richese: 11}
  deal:
    hands: {harkonnen: [truthtrance, lasgun], richese: [snooper]}
    treachery: [shield, shield]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: nullentropy-box, method: silent}
  - harkonnen bid: 1
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen nullentropy-box:
    refused: nullentropy-box.must-take
  - harkonnen truthtrance: {ask: richese, whether: {holds: snooper}}
  - richese answer: yes
  - harkonnen nullentropy-box
  - harkonnen take-card: truthtrance
  - expect:
      harkonnen: {hand: [truthtrance, lasgun, shield], spice: 7}  # 10 - 1 - 2
