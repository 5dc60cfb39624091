title: An impossible answer is given again in the ally's battle too
cites:
  - atreides.prescience.reanswer
  - atreides.ally.prescience: rulebook p17
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {harkonnen: [karama, kulon]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: harkonnen
  - harkonnen ally: atreides
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {elite: 2}, to: carthag}
  - until: battle
  - emperor fight: {in: carthag, against: harkonnen}
  - atreides prescience: dial
  - emperor disclose: 4
  - harkonnen karama: {cancel: sardaukar}
  - expect:
      public: {prompt: {name: disclose, factions: [emperor]}}
  - emperor disclose: 2
  - emperor plan: {leader: caid, dial: 1}
    refused: [atreides.prescience, atreides.ally.prescience, battle.unfixed-elements]
  - expect:
      harkonnen: {battle.plans.emperor.dial: 2}
      atreides: {battle.plans.emperor.dial: 2}
