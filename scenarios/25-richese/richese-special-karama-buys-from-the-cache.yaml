title: Once a game Richese spends a Karama and 3 spice, paid to the Emperor, on a cache card of its choice
cites:
  - richese.special-karama: choam-richese p4
start:
  game: advanced
  factions: {emperor: 8, richese: 11, atreides: 14}
  deal:
    hands: {richese: [karama]}
steps:
  - until: {prompt: charity}
branches:
  the purchase:
    - richese special-karama: {buy: stone-burner}
    - expect:
        richese: {hand: [stone-burner], spice: 2, cache: [distrans, juice-of-sapho, karama, mirror-weapon, nullentropy-box, ornithopter, portable-snooper, residual-poison, semuta-drug]}
        emperor: {spice: 13, factions.richese.hand: hidden, discards.treachery: karama}
  with exactly three spice:
    - richese bribe: {to: atreides, spice: 2}
    - richese special-karama: {buy: stone-burner}
    - expect:
        richese: {hand: [stone-burner], spice: 0}
  not with two:
    - richese bribe: {to: atreides, spice: 3}
    - richese special-karama: {buy: stone-burner}
      refused: richese.special-karama
  not a card outside the cache:
    - richese special-karama: {buy: lasgun}
      refused: richese.special-karama
  not the card on offer:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - richese special-karama: {buy: distrans}
      refused: richese.special-karama
  not twice:
    - richese special-karama: {buy: karama}
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - atreides bid: 5
    - until: {phase: shipment, faction: emperor}
    - richese special-karama: {buy: ornithopter}
      refused: [karama.special, richese.special-karama]
