title: An ally may fund a Silent bid, and cannot take back the spice while the auction is open
cites:
  - richese.silent.funds-locked
start:
  game: basic
  factions: {fremen: 8, richese: 11, atreides: 14}
  deal:
    hands: {fremen: [kulon]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - fremen ally: atreides
  - atreides ally: fremen
  - until: {turn: 2, phase: bidding}
  - atreides permit: {spice: 6}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - fremen bid: {spice: 8, ally: 6}
  - atreides permit: {spice: 5}
    refused: richese.silent.funds-locked
  - atreides bribe: {to: richese, spice: 5}
    refused: richese.silent.funds-locked
  - atreides pass
  - richese pass
  - expect:
      fremen: {spice: 1, hand: [kulon, distrans]}
      atreides: {spice: 4}
      richese: {spice: 13}
