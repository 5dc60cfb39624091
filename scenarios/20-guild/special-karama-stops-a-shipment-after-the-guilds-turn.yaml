title: After its own turn the Guild stops a Bene Gesserit shipment to the Polar Sink, or one of Sardaukar, which then brings no free force
cites:
  - guild.special-karama: rulebook p14
start:
  game: advanced
  factions: {guild: 8, bene-gesserit: 11, emperor: 14}
  turns: 1
  deal:
    hands: {guild: [karama]}
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 5, from: tueks-sietch, to: reserves}
branches:
  the Bene Gesserit:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: polar-sink}
    - guild special-karama: {stop: bene-gesserit}
    - expect:
        bene-gesserit: {reserves: 19, spice: 5}
        guild: {spice: 2}
  the Emperor:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: {elite: 2}, to: arrakeen}
    - guild special-karama: {stop: emperor}
    - bene-gesserit accompany: polar-sink
      refused: bene-gesserit.spiritual-advisor
    - expect:
        emperor: {board.arrakeen.emperor: 0, spice: 10}
