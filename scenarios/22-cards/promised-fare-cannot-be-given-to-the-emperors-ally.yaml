title: The Emperor cannot give his ally the fare of a shipment that he has promised, or spend it on the ally's revivals
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: basic
  factions: {emperor: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {harkonnen: [truthtrance]}
    spice: [broken-land, shai-hulud]
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 3, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: duncan-idaho}
  - harkonnen plan: {leader: feyd-rautha}
  - until: {turn: 2, prompt: nexus}
  - emperor ally: atreides
  - atreides ally: emperor
  - until: {prompt: bid, faction: emperor}
  - emperor bid: 5
  - until: {phase: revival, faction: emperor}
  - harkonnen truthtrance: {ask: emperor, whether: {will-ship-to: polar-sink}}
  - emperor answer: yes  # the fare is 2 of his 5
branches:
  a gift:
    - emperor give: 4
      refused: card.truthtrance.binding
    - emperor give: 3
    - expect:
        emperor: {spice: 2}
  extra revivals:
    - emperor revive-ally: {forces: 2}
      refused: card.truthtrance.binding
    - emperor revive-ally: {forces: 1}
    - expect:
        emperor: {spice: 3}
