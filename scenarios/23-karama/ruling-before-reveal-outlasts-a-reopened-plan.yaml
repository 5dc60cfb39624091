title: Under before-reveal and free-until-reveal a cancelled call stays cancelled when the plans are reopened
cites:
  - karama.cancel.ally-traitor: faq-2020 p7
start:
  game: basic
  factions: {emperor: 8, atreides: 11, harkonnen: 14}
  rulings: {ally-traitor-cancel-time: before-reveal, prebattle-sequence: free-until-reveal}
  deal:
    hands: {atreides: [karama]}
    traitors: {harkonnen: [thufir-hawat]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: harkonnen
  - harkonnen ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - until: battle
  - emperor fight: {in: arrakeen, against: atreides}
  - atreides karama: {cancel: ally-traitor}
  - emperor plan: {leader: bashar}
  - atreides prescience: leader
  - emperor disclose: caid
  - emperor plan: {leader: caid}
  - atreides plan: {leader: thufir-hawat}
  - harkonnen call-traitor:
    refused: karama.cancel.ally-traitor
