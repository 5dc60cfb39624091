title: A revival must leave the fare of a promised shipment
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: basic
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {atreides: [truthtrance]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 6, to: arrakeen}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}  # 2 + 6 - 6 = 2 spice
  - choam plan: {leader: viscount-tull}
  - atreides plan: {leader: thufir-hawat}
  - until: {turn: 2, prompt: bid, faction: choam}
  - choam bid: 3  # 2 + 6 - 3 = 5 spice
  - until: {phase: revival, faction: choam}
  - atreides truthtrance: {ask: choam, whether: {will-ship-to: polar-sink}}
  - choam answer: yes
  - choam revive: {forces: 4}
    refused: card.truthtrance.binding
  - choam revive: {forces: 2}
  - choam revive: {forces: 2}
    refused: card.truthtrance.binding
  - choam revive: {forces: 1}
  - expect:
      choam: {spice: 2, tanks: 3}
