title: A revival that waits on the Fremen's favour holds its forces from a Ghola, and holds no spice
cites:
  - game.declared-action
start:
  game: basic
  factions: {atreides: 8, fremen: 11, harkonnen: 14}
  deal:
    hands: {atreides: [tleilaxu-ghola]}
    spice: [broken-land, shai-hulud]
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 3, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: duncan-idaho}
  - harkonnen plan: {leader: feyd-rautha}
  - until: {turn: 2, prompt: nexus}
  - fremen ally: atreides
  - atreides ally: fremen
  - until: {phase: revival, faction: atreides}
  - atreides revive: {forces: 3}
  - until: {prompt: cancel-fremen-ally-help}
branches:
  own Ghola:
    - atreides tleilaxu-ghola: {forces: 1}
      refused: game.declared-action
  the spice is free:
    - atreides bribe: {to: harkonnen, spice: 10}
    - atreides done
    - expect:
        atreides: {tanks: 0, spice: 0}
