title: Hand sizes are public in every turn's Bidding, an empty hand's too, and hidden in each other phase
cites:
  - bidding.declare-hands: rulebook p8
  - secrecy.hand-size: rulebook p12
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11}
  deal:
    hands: {emperor: [truthtrance]}
steps:
  - until: {turn: 2, phase: storm}
  - emperor truthtrance: {ask: guild, whether: {spice-at-least: 1}}  # the Emperor's only card
  - guild answer: yes
  - until: spice-blow
  - expect:
      guild: {factions.emperor.hand-size: hidden}
  - until: charity
  - expect:
      guild: {factions.emperor.hand-size: hidden}
  - until: {prompt: bid}
  - expect:
      guild: {factions.emperor.hand-size: 0}
  - until: revival
  - expect:
      guild: {factions.emperor.hand-size: hidden}
  - until: shipment
  - expect:
      guild: {factions.emperor.hand-size: hidden}
  - until: battle
  - expect:
      guild: {factions.emperor.hand-size: hidden}
  - until: collection
  - expect:
      guild: {factions.emperor.hand-size: hidden}
  - until: mentat
  - expect:
      guild: {factions.emperor.hand-size: hidden}
