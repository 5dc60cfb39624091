title: Under own-spice-cap a Silent bid on the Black Market is the bidder's own, and the ally may bid all that it has pledged
cites:
  - richese.silent.sealed: choam-richese p5
start:
  game: advanced
  factions: {fremen: 8, richese: 11, emperor: 14}
  rulings: {silent-ally-funding: own-spice-cap}
  deal:
    hands: {richese: [lasgun], fremen: [shield], emperor: [kulon]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - until: bidding
  - emperor permit: {spice: 5}
branches:
  silent:
    - richese black-market: {card: lasgun, method: silent}
    - fremen bid: 4  # they have 3
      refused: richese.silent.sealed
    - fremen bid: 3
    - emperor bid: 10
    - richese pass
    - expect:
        emperor: {spice: 0, hand: [kulon, lasgun]}
        fremen: {spice: 3}
  a gift is the bidder's own spice:
    - emperor give: 2
    - richese black-market: {card: lasgun, method: silent}
    - fremen bid: 5
    - emperor pass
    - richese pass
    - expect:
        fremen: {spice: 0, hand: [shield, lasgun]}
        emperor: {spice: 8}
  ordinary bidding:
    - richese black-market: {card: lasgun, method: normal}
    - fremen bid: 8
    - richese pass
    - emperor pass
    - expect:
        emperor: {spice: 5}
        richese: {spice: 13}
