title: The Emperor pays for three of the ally's forces after reviving his own, and each ally keeps its whole allowance
cites:
  - emperor.ally.revival: rulebook p19
  - fremen.ally.revival: rulebook p16
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, atreides: 14, harkonnen: 17}
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]  # a Nexus on turn 2 of either game
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 4, to: arrakeen}  # 10 - 4 = 6 spice
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 6, to: hagga-basin@12}
  - fremen move: {forces: 6, from: hagga-basin@12, to: carthag}
  - until: {prompt: fight}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: bashar}
  - atreides plan: {leader: thufir-hawat}
  - fremen fight: {in: carthag, against: harkonnen}
  - fremen plan: {leader: jamis}
  - harkonnen plan: {leader: feyd-rautha}
  - until: {turn: 2, prompt: nexus}
  - emperor ally: fremen
  - fremen ally: emperor
  - until: {phase: revival, faction: emperor}
  - emperor revive: {forces: 3}  # free, by the Fremen's help
  - emperor done
  - fremen revive: {forces: 3}
  - emperor revive-ally: {forces: 3}
  - expect:
      emperor: {tanks: 1, spice: 0}  # 6 - 3 * 2
      fremen: {tanks: 0, spice: 3}
