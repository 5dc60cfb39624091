title: A Karama stops one gift, while the Emperor may still pay toward a shipment and give later (Basic)
cites:
  - karama.cancel.emperor-gift: faq-2020 p7
start:
  game: basic
  factions: {harkonnen: 8, emperor: 11, guild: 14}
  deal:
    hands: {guild: [karama]}
    spice: [red-chasm, shai-hulud, old-gap]
steps:
  - until: {turn: 2, prompt: nexus}
  - harkonnen ally: emperor
  - emperor ally: harkonnen
  - until: {phase: shipment, faction: harkonnen}
  - emperor give: 4
  - guild karama: {cancel: emperor-gift}
  - expect:
      emperor: {spice: 10}
      harkonnen: {spice: 10}
  - emperor permit: {spice: 3}
  - harkonnen ship: {forces: 3, to: sietch-tabr, ally: 3}
  - expect:
      emperor: {spice: 7}
      harkonnen: {spice: 10}
  - until: battle
  - emperor give: 2
  - skip: cancel-emperor-gift
  - expect:
      emperor: {spice: 5}
      harkonnen: {spice: 12}
