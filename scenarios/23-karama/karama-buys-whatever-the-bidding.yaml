title: A Karama takes a card that others have bid on, and serves a faction with no spice or Harkonnen who hold four cards
cites:
  - karama.purchase: faq-2020 p7
  - karama.overbid: revised-2.3 p14
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {harkonnen: [karama, kulon], guild: [karama]}
    treachery: [lasgun, hajr, shield, snooper, stunner]
steps:
  - until: {prompt: bid, faction: emperor}
branches:
  over a standing bid:
    - emperor bid: 4
    - harkonnen pass
    - guild karama: buy
    - expect:
        guild: {hand: [lasgun], spice: 5}
        emperor: {spice: 10, hand-size: 1}
  outright with no spice:
    - until: {prompt: bid, faction: guild}
    - guild bid: 5
    - until: {prompt: bid, faction: guild}
    - guild karama: buy
    - expect:
        guild: {hand: [lasgun, hajr], spice: 0}
  an overbid with no spice:
    - until: {prompt: bid, faction: guild}
    - guild bid: 5
    - until: {prompt: bid, faction: guild}
    - guild bid: 3
    - emperor pass
    - harkonnen pass
    - expect:
        guild: {hand: [lasgun, hajr], spice: 0}
        emperor: {spice: 15}  # 10 + 5 for the first card
  Harkonnen with four cards:
    - until: {prompt: bid, faction: harkonnen}
    - harkonnen bid: 1
    - until: {prompt: bid, faction: harkonnen}
    - harkonnen karama: buy
    - expect:
        harkonnen: {hand: [kulon, lasgun, snooper, hajr, stunner], spice: 9}
