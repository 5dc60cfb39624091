title: Prescience used for an ally can be cancelled too (Advanced)
cites:
  - karama.cancel.prescience: faq-2020 p7
start:
  game: advanced
  factions: {emperor: 8, harkonnen: 11, atreides: 14}
  deal:
    hands: {harkonnen: [karama]}
    spice: [red-chasm, sihaya-ridge, shai-hulud, old-gap]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: atreides
  - atreides ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: harkonnen}
  - atreides prescience: leader
  - harkonnen karama: {cancel: prescience}
  - harkonnen plan: {leader: feyd-rautha}
  - expect:
      emperor: {battle.plans.harkonnen.leader: hidden}
      atreides: {battle.plans.harkonnen.leader: hidden}
