title: The Harkonnen capture as defenders, on any ground, from any faction and after each battle of a turn
cites:
  - harkonnen.capture: rulebook p17
  - harkonnen.capture.execute: rulebook p17
start:
  game: advanced
  factions: {fremen: 8, bene-gesserit: 11, emperor: 14, harkonnen: 17}
  deal:
    hands: {emperor: [cheap-hero]}
    blind: [stilgar, alia, bashar]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 1, to: hagga-basin@12}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: rim-wall-west}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 1, to: rim-wall-west}
  - harkonnen move: {forces: 2, from: carthag, to: hagga-basin@12}
  - until: battle
  - fremen fight: {in: hagga-basin, against: harkonnen}
  - fremen plan: {leader: jamis}
  - harkonnen plan: {leader: piter-de-vries}
  - harkonnen capture
branches:
  all three kept:
    - harkonnen captive: keep
    - bene-gesserit fight: {in: rim-wall-west, against: harkonnen}
    - bene-gesserit plan: {leader: wanna-yueh}
    - harkonnen plan: {leader: feyd-rautha}
    - harkonnen capture
    - harkonnen captive: keep
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor plan: {leader: cheap-hero}
    - harkonnen plan: {leader: umman-kudu}
    - harkonnen capture
    - harkonnen captive: keep
    - expect:
        harkonnen: {captives: [stilgar, alia, bashar], spice: 8}
  each execution pays two, whatever the strength:
    - harkonnen captive: kill
    - expect:
        harkonnen: {spice: 10}
        fremen: {spice: 3, dead-leaders: [stilgar]}
    - bene-gesserit fight: {in: rim-wall-west, against: harkonnen}
    - bene-gesserit plan: {leader: wanna-yueh}
    - harkonnen plan: {leader: feyd-rautha}
    - harkonnen capture
    - harkonnen captive: keep
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor plan: {leader: cheap-hero}
    - harkonnen plan: {leader: umman-kudu}
    - harkonnen capture
    - harkonnen captive: kill
    - expect:
        harkonnen: {captives: [alia], spice: 12}
        emperor: {spice: 9, dead-leaders: [bashar]}
