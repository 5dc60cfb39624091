title: Cancelled extra revivals leave the ally its own, and come back next turn (Basic)
cites:
  - karama.cancel.emperor-revival: faq-2020 p7
start:
  game: basic
  factions: {harkonnen: 8, emperor: 11, guild: 14}
  deal:
    hands: {guild: [karama]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen move: {forces: 10, from: carthag, to: cielago-north@2}
  - until: {turn: 2, prompt: nexus}
  - harkonnen ally: emperor
  - emperor ally: harkonnen
  - until: {phase: revival, faction: harkonnen}
  - emperor revive-ally: 3
  - guild karama: {cancel: emperor-revival}
  - harkonnen revive: {forces: 3}
  - expect:
      harkonnen: {tanks: 7, spice: 8}
      emperor: {spice: 10}
  - until: {turn: 3, phase: revival, faction: harkonnen}
  - emperor revive-ally: 3
  - until: shipment
  - expect:
      harkonnen: {tanks: 4}
      emperor: {spice: 4}
