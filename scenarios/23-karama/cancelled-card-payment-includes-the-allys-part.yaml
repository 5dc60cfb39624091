title: A Karama against the Emperor's payment sends the ally's part of the price to the bank too
cites:
  - karama.cancel.card-payment: faq-2020 p7
start:
  game: basic
  factions: {guild: 8, emperor: 11, atreides: 14, fremen: 17}
  deal:
    hands: {fremen: [karama]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
branches:
  another ally:
    - guild ally: atreides
    - atreides ally: guild
    - until: {prompt: bid, faction: guild}
    - atreides permit: {spice: 3}
    - guild bid: {spice: 4, ally: 3}
    - emperor pass
    - atreides pass
    - fremen pass
    - fremen karama: {cancel: card-payment}
    - expect:
        guild: {spice: 4}
        atreides: {spice: 7}
        emperor: {spice: 10}
  the Emperor as the ally:
    - guild ally: emperor
    - emperor ally: guild
    - until: {prompt: bid, faction: guild}
    - emperor permit: {spice: 3}
    - guild bid: {spice: 4, ally: 3}
    - emperor pass
    - atreides pass
    - fremen pass
    - fremen karama: {cancel: card-payment}
    - expect:
        guild: {spice: 4}
        atreides: {spice: 10}
        emperor: {spice: 7}
