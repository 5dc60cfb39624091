title: A Silent bid rests on the question of ally funding only if the ally pays a part
cites:
  - richese.silent.sealed: choam-richese p5
start:
  game: basic
  factions: {fremen: 8, richese: 11, atreides: 14}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - fremen ally: atreides
  - atreides ally: fremen
  - until: bidding
  - atreides permit: {spice: 2}
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
branches:
  the ally pays a part:
    - fremen bid: {spice: 3, ally: 1}
      applies: silent-ally-funding
    - expect:
        fremen: {sealed-bid: 3}
  the bidder pays it all:
    - fremen bid: 3
      without: silent-ally-funding
    - expect:
        fremen: {sealed-bid: 3}
