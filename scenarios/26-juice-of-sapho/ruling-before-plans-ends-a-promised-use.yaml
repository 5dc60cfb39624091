title: Under the ruling before-plans Juice of Sapho cannot be promised once a plan is sealed, and a promise lapses if the opponent seals first
cites:
  - card.truthtrance.binding: faq-2020 p8
from: ../openings/sapho-holder-defends-against-the-fremen.yaml
rulings: {sapho-aggressor-deadline: before-plans}
steps:
  - fremen fight: {in: sietch-tabr, against: emperor}
branches:
  too late to promise:
    - fremen plan: {leader: otheym}
    - fremen truthtrance: {ask: emperor, whether: {will-play: juice-of-sapho}}
    - emperor answer: yes
      refused: card.truthtrance.binding
  it comes before its own plan:
    - fremen truthtrance: {ask: emperor, whether: {will-play: juice-of-sapho}}
    - emperor answer: yes
    - emperor plan: {leader: captain-aramsham}
      refused: card.truthtrance.binding
  the opponent seals first:
    - fremen truthtrance: {ask: emperor, whether: {will-play: juice-of-sapho}}
    - emperor answer: yes
    - fremen plan: {leader: otheym}
    - emperor plan: {leader: captain-aramsham}
    - expect:
        emperor: {battle.winner: fremen, hand: [truthtrance, juice-of-sapho]}
