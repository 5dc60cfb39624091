title: Under before-reveal and whole-phase one Karama covers every battle of the Harkonnen's ally in that phase
cites:
  - karama.cancel.ally-traitor: faq-2020 p7
start:
  game: advanced
  factions: {emperor: 8, guild: 11, harkonnen: 14, atreides: 17}
  rulings: {ally-traitor-cancel-time: before-reveal, karama-duration: whole-phase}
  deal:
    hands: {guild: [karama], atreides: [karama]}
    traitors: {harkonnen: [staban-tuek, thufir-hawat]}
    spice: [red-chasm, old-gap, shai-hulud]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: imperial-basin@10}
  - until: {turn: 2, prompt: nexus}
  - emperor ally: harkonnen
  - harkonnen ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}
  - emperor move: {forces: 2, from: imperial-basin, to: arrakeen}
  - until: battle
  - emperor fight: {in: tueks-sietch, against: guild}
  - guild karama: {cancel: ally-traitor}
  - emperor plan: {leader: bashar}
  - guild plan: {leader: staban-tuek}
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: caid}
  - atreides plan: {leader: thufir-hawat}
  - harkonnen call-traitor:
    refused: [karama.cancel.ally-traitor, karama.cancel]
