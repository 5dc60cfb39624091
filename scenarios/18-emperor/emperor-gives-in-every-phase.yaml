title: The Emperor gives his ally spice in phase after phase, in the middle of a battle, and down to his last spice
cites:
  - emperor.ally.gift: faq-2020 p5
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11, atreides: 14}
  deal:
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]  # a Nexus on turn 2 of either game
steps:
  - until: {turn: 2, prompt: nexus}
  - fremen ally: emperor
  - emperor ally: fremen
  - until: charity
  - emperor give: 1
  - skip: cancel-emperor-gift
  - expect:
      emperor: {spice: 9}
  - until: bidding
  - emperor give: 1
  - skip: cancel-emperor-gift
  - expect:
      emperor: {spice: 8}
  - until: revival
  - emperor give: 1
  - skip: cancel-emperor-gift
  - expect:
      emperor: {spice: 7}
  - until: shipment
  - emperor give: 1
  - skip: cancel-emperor-gift
  - expect:
      emperor: {spice: 6}
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - until: {prompt: fight}
  - fremen fight: {in: sietch-tabr, against: atreides}
  - until: {prompt: plan}
  - emperor give: 1
  - skip: cancel-emperor-gift
  - expect:
      fremen: {spice: 8}
  - fremen plan: {leader: stilgar}
  - atreides plan: {leader: duncan-idaho}
  - until: collection
  - emperor give: 1
  - skip: cancel-emperor-gift
  - expect:
      emperor: {spice: 4}
  - until: mentat
  - emperor give: 1
  - skip: cancel-emperor-gift
  - expect:
      emperor: {spice: 3}
  - until: {turn: 3, phase: storm}
  - emperor give: 3
  - skip: cancel-emperor-gift
  - expect:
      emperor: {spice: 0}
      fremen: {spice: 13}
