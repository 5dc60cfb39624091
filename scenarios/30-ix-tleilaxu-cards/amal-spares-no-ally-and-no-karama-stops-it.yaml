title: Amal takes from its player's ally as from anyone, and a Karama cannot stop it
cites:
  - amal.effect
  - karama.immune.victory: revised-2.3 p14
start:
  game: basic
  factions: {atreides: 8, emperor: 11, harkonnen: 14}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {atreides: [amal], harkonnen: [karama]}
    spice: [old-gap, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - until: charity
  - atreides amal
  - harkonnen karama: {cancel: emperor-gift}
    refused: karama.immune.victory
  - expect:
      atreides: {spice: 5}
      emperor: {spice: 5}
      harkonnen: {spice: 5}
