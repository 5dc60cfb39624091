title: In Advanced a Cyborg, unlike a Sardaukar, keeps its strength against the Fremen
cites:
  - ixians.cyborgs.strength: ix-tleilaxu p9
start:
  game: advanced
  factions: {ixians: 8, fremen: 11}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {elite: 2}, to: sietch-tabr}
  - until: {prompt: fight}
  - ixians fight: {in: sietch-tabr, against: fremen}
  - fremen plan: {leader: jamis}
branches:
  with spice:
    - ixians plan: {leader: cammar-pilru, dial: 4, spice: 2}
    - expect: {ixians: {battle.winner: ixians, tanks: {elite: 2}}}
  without:
    - ixians plan: {leader: cammar-pilru, dial: 1}
    - expect: {ixians: {battle.winner: ixians, tanks: {elite: 1}}}
