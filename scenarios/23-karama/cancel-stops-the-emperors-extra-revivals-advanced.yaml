title: A Karama stops the Emperor's extra revivals for the turn, and leaves the ally its own (Advanced)
cites:
  - karama.cancel.emperor-revival: faq-2020 p7
start:
  game: advanced
  factions: {harkonnen: 8, emperor: 11, guild: 14}
  deal:
    hands: {guild: [karama]}
    spice: [red-chasm, sihaya-ridge, shai-hulud, old-gap]
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 5, to: red-chasm}
  - until: {turn: 2, prompt: nexus}
  - harkonnen ally: emperor
  - emperor ally: harkonnen
  - until: {phase: revival, faction: harkonnen}
  - harkonnen revive: {forces: 3}
  - emperor revive-ally: 2
  - guild karama: {cancel: emperor-revival}
  - expect:
      emperor: {spice: 10}
      harkonnen: {tanks: 2}
  - emperor revive-ally: 1
    refused: karama.cancel.emperor-revival
