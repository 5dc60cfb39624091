title: A bidder who cannot pay its own part of a winning bid spends its Karama, and the ally pays no more than was named
cites:
  - karama.overbid: revised-2.3 p14
start:
  game: basic
  factions: [guild, atreides]
  deal:
    hands: {guild: [karama]}
    treachery: [lasgun]
    spice: [any, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - guild ally: atreides
  - atreides ally: guild
  - atreides permit: {spice: 5}
  - until: {prompt: bid, faction: guild}
branches:
  the ally is to pay nothing:
    - guild bid: {spice: 8, ally: 0}  # the Guild has 5
    - atreides pass
    - expect:
        guild: {hand: [lasgun], spice: 5}
        atreides: {spice: 10}
  the ally is to pay too little:
    - guild bid: {spice: 9, ally: 1}
    - atreides pass
    - expect:
        guild: {hand: [lasgun], spice: 5}
        atreides: {spice: 10}
