title: Sardaukar count double against the Fremen's ally, for that ally, and beside Fremen who wait their turn
cites:
  - emperor.sardaukar: rulebook p19
start:
  game: advanced
  factions: {emperor: 8, fremen: 11, harkonnen: 14}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
branches:
  against their ally:
    - fremen ally: harkonnen
    - harkonnen ally: fremen
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: {elite: 2}, to: carthag}
    - until: battle
    - emperor fight: {in: carthag, against: harkonnen}
    - harkonnen plan: {leader: beast-rabban}
    - emperor plan: {leader: bashar, dial: 2}
    - expect:
        emperor: {battle.winner: emperor, tanks: {elite: 2}}
  as their ally:
    - fremen ally: emperor
    - emperor ally: fremen
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: {elite: 2}, to: carthag}
    - until: battle
    - emperor fight: {in: carthag, against: harkonnen}
    - harkonnen plan: {leader: beast-rabban}
    - emperor plan: {leader: bashar, dial: 2}
    - expect:
        emperor: {battle.winner: emperor, tanks: {elite: 2}}
  in the same territory:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: {elite: 3}, to: hagga-basin@12}
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 1, to: hagga-basin@12}
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen move: {forces: 1, from: carthag, to: hagga-basin@12}
    - until: battle
    - emperor fight: {in: hagga-basin, against: harkonnen}
    - harkonnen plan: {leader: beast-rabban}
    - emperor plan: {leader: bashar, dial: 2}
    - expect:
        emperor: {battle.winner: emperor, tanks: {elite: 2}}
