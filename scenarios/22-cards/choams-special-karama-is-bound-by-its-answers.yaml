title: CHOAM's special Karama can neither break a no to Karama nor sell a promised card, and it keeps a yes
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: advanced
  factions: {choam: 8, harkonnen: 11}
  deal:
    hands: {choam: [karama], harkonnen: [truthtrance]}
    treachery: [kulon, shield]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: carthag, against: harkonnen}
branches:
  no to a Karama:
    - harkonnen truthtrance: {ask: choam, whether: {will-play: karama}}
    - choam answer: no
    - choam special-karama: {sell: [kulon]}
      refused: card.truthtrance.binding
  yes to a Karama:
    - harkonnen truthtrance: {ask: choam, whether: {will-play: karama}}
    - choam answer: yes
    - choam plan: {leader: viscount-tull}
      refused: card.truthtrance.binding
    - choam special-karama: {sell: [kulon]}
    - choam plan: {leader: viscount-tull}
  yes to a worthless card:
    - harkonnen truthtrance: {ask: choam, whether: {will-play: worthless}}
    - choam answer: yes
    - choam special-karama: {sell: [kulon]}
      refused: card.truthtrance.binding
    - choam special-karama: {sell: [shield]}
  no to a worthless card, which is sold and not played:
    - harkonnen truthtrance: {ask: choam, whether: {will-play: worthless}}
    - choam answer: no
    - choam special-karama: {sell: [kulon]}
    - expect:
        choam: {hand: [shield]}
