# Each call is shown as it is made, and a Karama answers it then. The defender decides knowing what came of it.
title: Under aggressor-first a defender may cancel the Harkonnen's call and then make its own
cites:
  - battle.traitor.call: rulebook p11
  - karama.cancel.ally-traitor: faq-2020 p7
start:
  game: basic
  factions: {emperor: 8, harkonnen: 11, atreides: 14}
  rulings: {traitor-call-order: aggressor-first}
  deal:
    traitors: {harkonnen: [thufir-hawat], atreides: [caid]}
    hands: {atreides: [karama]}
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: harkonnen
  - harkonnen ally: emperor
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 3, to: arrakeen}
  - until: battle
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: caid}
  - atreides plan: {leader: thufir-hawat}
  - harkonnen call-traitor
  - atreides karama: {cancel: ally-traitor}
  - atreides call-traitor
  - expect:
      public: {battle.winner: atreides, factions.emperor.dead-leaders: [caid]}
