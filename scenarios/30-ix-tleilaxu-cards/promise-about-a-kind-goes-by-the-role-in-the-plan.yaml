title: A promise to play a kind of card, or not to, is kept or broken by the role that Weirding Way or Chemistry plays
cites:
  - card.truthtrance.binding: faq-2020 p8
from: ../openings/bene-gesserit-attack-harkonnen-who-hold-four-cards.yaml
deal:
  hands: {harkonnen: [weirding-way, chemistry], bene-gesserit: [truthtrance]}
  treachery: [lasgun, any, snooper]
branches:
  no projectile weapon:
    - bene-gesserit truthtrance: {ask: harkonnen, whether: {will-play: projectile-weapon}}
    - harkonnen answer: no
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way}
      refused: card.truthtrance.binding
    - harkonnen plan: {leader: feyd-rautha, weapon: lasgun, defense: weirding-way}
  a projectile defense:
    - bene-gesserit truthtrance: {ask: harkonnen, whether: {will-play: projectile-defense}}
    - harkonnen answer: yes
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way}
      refused: card.truthtrance.binding
    - harkonnen plan: {leader: feyd-rautha, weapon: lasgun, defense: weirding-way}
  no poison weapon:
    - bene-gesserit truthtrance: {ask: harkonnen, whether: {will-play: poison-weapon}}
    - harkonnen answer: no
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry, defense: snooper}
      refused: card.truthtrance.binding
    - harkonnen plan: {leader: feyd-rautha, defense: chemistry}
  a poison weapon:
    - bene-gesserit truthtrance: {ask: harkonnen, whether: {will-play: poison-weapon}}
    - harkonnen answer: yes
    - harkonnen plan: {leader: feyd-rautha, defense: chemistry}
      refused: card.truthtrance.binding
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry, defense: snooper}
