title: The ally revives three free after the Fremen have revived forces of their own
cites:
  - fremen.ally.revival: rulebook p16
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11, atreides: 14, harkonnen: 17}
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]  # a Nexus on turn 2 of either game
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 6, to: hagga-basin@12}
  - fremen move: {forces: 6, from: hagga-basin@12, to: carthag}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: arrakeen}  # 10 - 4 = 6 spice
  - until: {prompt: fight}
  - fremen fight: {in: carthag, against: harkonnen}
  - fremen plan: {leader: jamis}
  - harkonnen plan: {leader: feyd-rautha}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - until: {turn: 2, prompt: nexus}
  - emperor ally: fremen
  - fremen ally: emperor
  - until: {phase: revival, faction: fremen}
branches:
  all three:
    - fremen revive: {forces: 3}
    - fremen done
    - emperor revive: {forces: 3}
    - expect:
        emperor: {tanks: 1, spice: 6}
        fremen: {tanks: 3, spice: 3}
  only one:
    - fremen revive: {forces: 1}
    - fremen done
    - emperor revive: {forces: 3}
    - expect:
        emperor: {tanks: 1, spice: 6}
        fremen: {tanks: 5, spice: 3}
