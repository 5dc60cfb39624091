title: One Fedaykin comes back a turn, whether the Fremen or the Emperor revive it, and a Sardaukar may come back beside it
cites:
  - revival.starred-limit: faq-2020 p2
  - revival.starred-cost: rulebook p19
  - emperor.ally.revival: rulebook p19
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, atreides: 14}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: {regular: 3, elite: 2}, to: polar-sink}
  - fremen move: {forces: {regular: 3, elite: 2}, from: polar-sink, to: arrakeen}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {elite: 1}, to: cielago-north@2}  # 10 - 2 = 8 spice, and the storm takes it
  - until: {phase: battle, faction: fremen}
  - fremen fight: {in: arrakeen, against: atreides}
  - fremen plan: {leader: jamis}
  - atreides plan: {leader: thufir-hawat}
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - until: {phase: revival, faction: fremen}
  - fremen revive: {forces: {elite: 2}}
    refused: revival.starred-limit
  - emperor revive-ally: {elite: 2}
    refused: revival.starred-limit
branches:
  the Fremen revive it:
    - fremen revive: {forces: {regular: 2, elite: 1}}
    - emperor revive-ally: {elite: 1}
      refused: revival.starred-limit
    - fremen done
    - emperor revive: {forces: {elite: 1}}
    - expect:
        fremen: {spice: 3, tanks: {regular: 1, elite: 1}}
        emperor: {tanks: 0, spice: 8}
  the Emperor revives it:
    - fremen revive: {forces: 2}
    - emperor revive-ally: {elite: 1}
    - fremen revive: {forces: {elite: 1}}
      refused: revival.starred-limit
    - fremen done
    - emperor revive: {forces: {elite: 1}}
    - expect:
        fremen: {tanks: {regular: 1, elite: 1}}
        emperor: {tanks: 0, spice: 6}
