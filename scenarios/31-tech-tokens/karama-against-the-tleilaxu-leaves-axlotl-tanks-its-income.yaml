title: Axlotl Tanks pays although a Karama denies the Tleilaxu their 1 spice or their payment for that revival
cites:
  - tech-tokens.no-karama
  - tech-tokens.axlotl-tanks: ix-tleilaxu p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, tleilaxu: 11, fremen: 14}
  modules: [tech-tokens]
  deal:
    hands: {emperor: [karama], fremen: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: meridian@2}
  - until: {turn: 2, phase: revival, faction: emperor}  # the storm has killed both
branches:
  their 1 spice:
    - emperor revive: 1
    - emperor karama: {cancel: tleilaxu-income}
    - expect:
        tleilaxu: {spice: 5, tech-income: 1}
    - until: shipment
    - fremen karama: {cancel: tleilaxu-income}
      refused: tech-tokens.no-karama
    - expect:
        tleilaxu: {spice: 6}
  their payment:
    - emperor revive: 2
    - emperor karama: {cancel: tleilaxu-payment}
    - until: shipment
    - expect:
        tleilaxu: {spice: 7}  # 5, 1 of their own income and 1 from the token
