title: A demand forces Weirding Way as the weapon or Chemistry as the defense, and a second role does not stand in for another card
cites:
  - ix-tleilaxu.voice.demand
from: ../openings/bene-gesserit-attack-harkonnen-who-hold-four-cards.yaml
deal:
  hands: {harkonnen: [weirding-way, chemistry]}
  treachery: [chaumas, any, shield]
branches:
  a projectile weapon:
    - bene-gesserit voice: {must: projectile-weapon}
    - harkonnen plan: {leader: feyd-rautha}
      refused: ix-tleilaxu.voice.demand
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas, defense: weirding-way}
      refused: ix-tleilaxu.voice.demand
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way}
  a poison defense:
    - bene-gesserit voice: {must: poison-defense}
    - harkonnen plan: {leader: feyd-rautha}
      refused: ix-tleilaxu.voice.demand
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry, defense: shield}
      refused: ix-tleilaxu.voice.demand
    - harkonnen plan: {leader: feyd-rautha, defense: chemistry}
  a projectile defense must be the shield:
    - bene-gesserit voice: {must: projectile-defense}
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas, defense: weirding-way}
      refused: [ix-tleilaxu.voice.demand, bene-gesserit.voice.compliance]
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas, defense: shield}
  a poison weapon must be chaumas:
    - bene-gesserit voice: {must: poison-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry, defense: shield}
      refused: [ix-tleilaxu.voice.demand, bene-gesserit.voice.compliance]
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas, defense: shield}
