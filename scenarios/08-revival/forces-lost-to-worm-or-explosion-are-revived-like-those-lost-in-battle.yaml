title: Forces lost to a worm or an explosion are revived like those lost in battle
cites:
  - revival.free: rulebook p9
  - revival.to-reserves: rulebook p9
start:
  game: basic
  factions: {harkonnen: 8, emperor: 11}
  deal:
    spice: [old-gap, shai-hulud]
    hands: {harkonnen: [lasgun, shield]}
steps:
  - until: {phase: shipment, faction: harkonnen}
branches:
  a worm:
    - harkonnen move: {forces: 2, from: carthag, to: old-gap@9}
    - until: {turn: 2, prompt: nexus}
    - until: {phase: revival, faction: harkonnen}
    - harkonnen revive: {forces: 2}
    - expect:
        harkonnen: {tanks: 0, reserves: 12, spice: 10}
  an explosion:
    - harkonnen move: {forces: 2, from: carthag, to: imperial-basin@10}
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: imperial-basin@10}
    - until: {prompt: fight}
    - harkonnen fight: {in: imperial-basin, against: emperor}
    - harkonnen plan: {leader: umman-kudu, weapon: lasgun, defense: shield}
    - emperor plan: {leader: bashar}
    - until: {turn: 2, prompt: nexus}
    - until: {phase: revival, faction: harkonnen}
    - harkonnen revive: {forces: 2}
    - expect:
        harkonnen: {tanks: 0, reserves: 12, spice: 10}
