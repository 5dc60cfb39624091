title: A Karama from the deck is not one of the ten cards that Richese may give its ally
cites:
  - richese.alliance.gift: choam-richese p6
start:
  game: basic
  factions: {atreides: 8, richese: 11, guild: 14}
  deal:
    hands: {richese: [karama]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first  # Stone Burner goes unbid and is removed
  - until: {turn: 2, prompt: nexus}
  - atreides ally: richese
  - richese ally: atreides
  - until: charity
  - expect:
      richese:
        hand: [karama]
        cache: [distrans, juice-of-sapho, karama, mirror-weapon, nullentropy-box, ornithopter, portable-snooper, residual-poison, semuta-drug]
  - richese give-card: karama
    refused: richese.alliance.gift
