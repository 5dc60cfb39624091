title: A demand that only a second role could meet binds nobody, and a first role meets a demand as well as another card does
cites:
  - ix-tleilaxu.voice.demand
from: ../openings/bene-gesserit-attack-harkonnen-who-hold-four-cards.yaml
deal:
  hands: {harkonnen: [weirding-way, chemistry]}
  treachery: [crysknife, any, snooper]
branches:
  weirding way need not defend:
    - bene-gesserit voice: {must: projectile-defense}
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
    - expect:
        harkonnen: {battle.plans.harkonnen.defense: none}
  weirding way may defend:
    - bene-gesserit voice: {must: projectile-defense}
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife, defense: weirding-way}
    - expect:
        harkonnen: {battle.plans.harkonnen.defense: weirding-way}
  chemistry need not attack:
    - bene-gesserit voice: {must: poison-weapon}
    - harkonnen plan: {leader: feyd-rautha, defense: snooper}
    - expect:
        harkonnen: {battle.plans.harkonnen.weapon: none}
  chemistry may attack:
    - bene-gesserit voice: {must: poison-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry, defense: snooper}
    - expect:
        harkonnen: {battle.plans.harkonnen.weapon: chemistry}
  weirding way serves in place of the crysknife:
    - bene-gesserit voice: {must: projectile-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way}
    - expect:
        harkonnen: {battle.plans.harkonnen.weapon: weirding-way}
  chemistry serves in place of the snooper:
    - bene-gesserit voice: {must: poison-defense}
    - harkonnen plan: {leader: feyd-rautha, defense: chemistry}
    - expect:
        harkonnen: {battle.plans.harkonnen.defense: chemistry}
