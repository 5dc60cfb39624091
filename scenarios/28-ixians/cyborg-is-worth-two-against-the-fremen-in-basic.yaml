title: In Basic a Cyborg is worth 2 against the Fremen too
cites:
  - ixians.cyborgs.strength: ix-tleilaxu p9
start:
  game: basic
  factions: {ixians: 8, fremen: 11}
steps:
  - until: {phase: shipment, faction: ixians}
  - ixians ship: {forces: {elite: 2}, to: sietch-tabr}
  - until: {prompt: fight}
  - ixians fight: {in: sietch-tabr, against: fremen}
  - fremen plan: {leader: jamis, dial: 1}
  - ixians plan: {leader: cammar-pilru, dial: 2}
  - expect: {ixians: {battle.winner: ixians, tanks: {elite: 1}, board.sietch-tabr.ixians: {elite: 1}}}
