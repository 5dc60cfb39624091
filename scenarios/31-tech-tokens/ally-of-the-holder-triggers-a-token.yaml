title: Each token pays its holder, and not the holder's ally, when that ally triggers it
cites:
  - tech-tokens.income: ix-tleilaxu p5
  - tech-tokens.axlotl-tanks: ix-tleilaxu p5
  - tech-tokens.heighliners: ix-tleilaxu p5
  - tech-tokens.spice-production: ix-tleilaxu p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, tleilaxu: 11, fremen: 14, ixians: 17}
  modules: [tech-tokens]
  deal:
    spice: [red-chasm, shai-hulud, old-gap, shai-hulud]  # a Nexus on turn 2 in either game
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 5, to: meridian@2}  # all his spice, in the path of the next storm
  - until: {turn: 2, prompt: nexus}
branches:
  Spice Production:
    - emperor ally: fremen
    - fremen ally: emperor
    - until: {phase: charity, faction: emperor}
    - emperor claim-charity
    - until: bidding
    - expect:
        fremen: {spice: 4}
        emperor: {spice: 2}
  Axlotl Tanks:
    - emperor ally: tleilaxu
    - tleilaxu ally: emperor
    - until: {phase: revival, faction: emperor}
    - emperor revive: 1
    - until: shipment
    - expect:
        tleilaxu: {spice: 7}  # 5, 1 of their own income and 1 from the token
        emperor: {spice: 0}
  Heighliners:
    - tleilaxu ally: ixians
    - ixians ally: tleilaxu
    - until: {phase: shipment, faction: tleilaxu}
    - tleilaxu ship: {forces: 1, to: carthag}
    - until: battle
    - expect:
        ixians: {spice: 12}  # 10, and 1 on each turn
        tleilaxu: {spice: 4}
