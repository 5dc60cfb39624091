title: An order about either kind of weapon reaches Poison Blade, and one about either kind of defense Shield Snooper
cites:
  - ix-tleilaxu.voice.kinds
from: ../openings/bene-gesserit-attack-harkonnen-who-hold-four-cards.yaml
rulings: {voice-special-cards: by-kind}
deal:
  hands: {harkonnen: [poison-blade, shield-snooper]}
  treachery: [artillery-strike, any, hajr]
branches:
  no projectile weapon:
    - bene-gesserit voice: {must-not: projectile-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-blade}
      refused: ix-tleilaxu.voice.kinds
    - harkonnen plan: {leader: feyd-rautha, weapon: artillery-strike, defense: shield-snooper}
  no poison weapon:
    - bene-gesserit voice: {must-not: poison-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-blade}
      refused: ix-tleilaxu.voice.kinds
    - harkonnen plan: {leader: feyd-rautha, weapon: artillery-strike, defense: shield-snooper}
  no projectile defense:
    - bene-gesserit voice: {must-not: projectile-defense}
    - harkonnen plan: {leader: feyd-rautha, defense: shield-snooper}
      refused: ix-tleilaxu.voice.kinds
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-blade}
  no poison defense:
    - bene-gesserit voice: {must-not: poison-defense}
    - harkonnen plan: {leader: feyd-rautha, defense: shield-snooper}
      refused: ix-tleilaxu.voice.kinds
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-blade}
  a projectile weapon:
    - bene-gesserit voice: {must: projectile-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: artillery-strike}
      refused: ix-tleilaxu.voice.kinds
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-blade}
  a poison weapon:
    - bene-gesserit voice: {must: poison-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: artillery-strike}
      refused: ix-tleilaxu.voice.kinds
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-blade}
  a projectile defense:
    - bene-gesserit voice: {must: projectile-defense}
    - harkonnen plan: {leader: feyd-rautha}
      refused: ix-tleilaxu.voice.kinds
    - harkonnen plan: {leader: feyd-rautha, defense: shield-snooper}
  a poison defense:
    - bene-gesserit voice: {must: poison-defense}
    - harkonnen plan: {leader: feyd-rautha}
      refused: ix-tleilaxu.voice.kinds
    - harkonnen plan: {leader: feyd-rautha, defense: shield-snooper}
