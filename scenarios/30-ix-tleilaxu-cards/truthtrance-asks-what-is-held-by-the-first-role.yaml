title: In a hand, Weirding Way is a projectile weapon and Chemistry a poison defense, and neither is of its second kind
cites:
  - card.truthtrance: faq-2020 p8
from: ../openings/bene-gesserit-attack-harkonnen-who-hold-four-cards.yaml
deal:
  hands: {harkonnen: [weirding-way, chemistry], bene-gesserit: [truthtrance]}
  treachery: [lasgun, any, hajr]
branches:
  the first roles:
    - bene-gesserit truthtrance: {ask: harkonnen, whether: {all: [{holds: projectile-weapon}, {holds: poison-defense}]}}
    - harkonnen answer: no
      refused: card.truthtrance
    - harkonnen answer: yes
  the second roles:
    - bene-gesserit truthtrance: {ask: harkonnen, whether: {any: [{holds: projectile-defense}, {holds: poison-weapon}]}}
    - harkonnen answer: yes
      refused: card.truthtrance
    - harkonnen answer: no
