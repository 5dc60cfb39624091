title: A Voice that forbids a kind bars Weirding Way or Chemistry from the role of that kind, and not from the other
cites:
  - ix-tleilaxu.voice.forbid
from: ../openings/bene-gesserit-attack-harkonnen-who-hold-four-cards.yaml
deal:
  hands: {harkonnen: [weirding-way, chemistry]}
  treachery: [chaumas, any, shield]
branches:
  no projectile weapon:
    - bene-gesserit voice: {must-not: projectile-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way}
      refused: ix-tleilaxu.voice.forbid
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas, defense: weirding-way}
  no projectile defense:
    - bene-gesserit voice: {must-not: projectile-defense}
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas, defense: weirding-way}
      refused: ix-tleilaxu.voice.forbid
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way, defense: chemistry}
  no poison defense:
    - bene-gesserit voice: {must-not: poison-defense}
    - harkonnen plan: {leader: feyd-rautha, defense: chemistry}
      refused: ix-tleilaxu.voice.forbid
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry, defense: shield}
  no poison weapon:
    - bene-gesserit voice: {must-not: poison-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry, defense: shield}
      refused: ix-tleilaxu.voice.forbid
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way, defense: chemistry}
