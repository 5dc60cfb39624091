title: CHOAM cannot sell a Ghola or a Truthtrance that it has promised to play
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: advanced
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [karama], atreides: [truthtrance]}
    treachery: [tleilaxu-ghola, truthtrance]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - choam plan: {leader: viscount-tull}
  - atreides plan: {leader: thufir-hawat}
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
branches:
  a Ghola:
    - atreides truthtrance: {ask: choam, whether: {will-play: tleilaxu-ghola}}
    - choam answer: yes
    - choam special-karama: {sell: [tleilaxu-ghola]}
      refused: card.truthtrance.binding
    - choam special-karama: {sell: [truthtrance]}
  a Truthtrance:
    - atreides truthtrance: {ask: choam, whether: {will-play: truthtrance}}
    - choam answer: yes
    - choam special-karama: {sell: [truthtrance]}
      refused: card.truthtrance.binding
    - choam special-karama: {sell: [tleilaxu-ghola]}
