title: The free card comes with the last card of the row, with a Karama purchase and with a purchase that the ally pays for
cites:
  - harkonnen.bonus-card: rulebook p17
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11, guild: 14}
  deal:
    hands: {harkonnen: [karama, kulon]}
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]  # a Nexus on turn 2 of either game
steps:
  - until: {turn: 2, prompt: nexus}
  - harkonnen ally: emperor
  - emperor ally: harkonnen
  - until: {prompt: bid, faction: harkonnen}
branches:
  a Karama outright:
    - harkonnen karama: buy
    - expect:
        harkonnen: {hand-size: 3}
  a Karama behind an overbid:
    - harkonnen bid: 20
    - emperor pass
    - guild pass
    - expect:
        harkonnen: {hand-size: 3}
  the ally pays all:
    - emperor permit: {spice: 2}
    - harkonnen bid: {spice: 2, ally: 2}
    - emperor pass
    - guild pass
    - expect:
        harkonnen: {hand-size: 4}
  the last card of the row:
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: {prompt: bid, faction: guild}
    - guild bid: 1
    - until: {prompt: cancel-card-payment}
    - until: {prompt: bid, faction: harkonnen}
    - harkonnen bid: 1
    - until: revival
    - expect:
        harkonnen: {hand-size: 4}
