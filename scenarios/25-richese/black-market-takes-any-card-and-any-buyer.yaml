title: Any kind of card can go on the Black Market, and the Emperor or Richese's ally pays Richese for it like anyone
cites:
  - richese.black-market.offer: choam-richese p6
  - richese.black-market.sold: choam-richese p6
start:
  game: advanced
  factions: {richese: 8, emperor: 11, guild: 14}
  deal:
    hands: {richese: [karama]}
    treachery: [cheap-hero, kulon]
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - richese bid: 1
  - emperor pass
  - guild pass
  - until: {prompt: bid, faction: richese}
  - richese bid: 1
  - until: {prompt: bid, faction: richese}
  - richese bid: 1  # 5 - 3 = 2 spice, and a full hand
  - until: {turn: 2, prompt: nexus}
  - richese ally: guild
  - guild ally: richese
  - until: bidding
branches:
  karama to emperor:
    - richese black-market: {card: karama, method: silent}
    - emperor bid: 3
    - until: {prompt: cache-auction}
    - expect:
        richese: {spice: 5, hand-size: 3}
        emperor: {spice: 10}
  cheap-hero to guild:
    - richese black-market: {card: cheap-hero, method: silent}
    - guild bid: 3
    - until: {prompt: cache-auction}
    - expect:
        richese: {spice: 5, hand-size: 3}
        emperor: {spice: 13}
  kulon to emperor:
    - richese black-market: {card: kulon, method: silent}
    - emperor bid: 3
    - until: {prompt: cache-auction}
    - expect:
        richese: {spice: 5, hand-size: 3}
        emperor: {spice: 10}
  stone-burner to guild:
    - richese black-market: {card: stone-burner, method: silent}
    - guild bid: 3
    - until: {prompt: cache-auction}
    - expect:
        richese: {spice: 5, hand-size: 3}
        emperor: {spice: 13}
