title: The Emperor must keep the price of a waiting extra revival, and pays nothing if his ally's Ghola empties the tanks first
cites:
  - game.declared-action
start:
  game: basic
  factions: {emperor: 8, atreides: 11, harkonnen: 14}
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
  - emperor ally: atreides
  - atreides ally: emperor
  - until: {phase: revival, faction: emperor}
  - emperor revive-ally: {forces: 3}
  - until: {prompt: cancel-emperor-revival}
branches:
  the Emperor spends:
    - emperor bribe: {to: harkonnen, spice: 5}
      refused: game.declared-action
    - emperor bribe: {to: harkonnen, spice: 4}
    - until: shipment
    - expect:
        emperor: {spice: 0}
        atreides: {tanks: 0}
  the ally revives them first:
    - atreides tleilaxu-ghola: {forces: 3}
    - until: shipment
      applies: [game.declared-action]
    - expect:
        emperor: {spice: 10}
        atreides: {tanks: 0, reserves: 13}
