title: The Voice reaches Hunter Seeker, Basilia Weapon and Kull Wahad by their kinds, and cannot name them
cites:
  - ix-tleilaxu.plain-cards
  - bene-gesserit.voice: rulebook p18
from: ../openings/bene-gesserit-attack-harkonnen-who-hold-four-cards.yaml
deal:
  hands: {harkonnen: [hunter-seeker, basilia-weapon]}
  treachery: [kull-wahad, any, hajr]
branches:
  a projectile weapon:
    - bene-gesserit voice: {must: projectile-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: basilia-weapon}
      refused: bene-gesserit.voice.compliance
    - harkonnen plan: {leader: feyd-rautha, weapon: hunter-seeker}
  no poison weapon:
    - bene-gesserit voice: {must-not: poison-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: basilia-weapon}
      refused: bene-gesserit.voice.compliance
    - harkonnen plan: {leader: feyd-rautha, weapon: hunter-seeker}
  a worthless card:
    - bene-gesserit voice: {must: worthless}
    - harkonnen plan: {leader: feyd-rautha}
      refused: bene-gesserit.voice.compliance
    - harkonnen plan: {leader: feyd-rautha, defense: kull-wahad}
  not by name:
    - bene-gesserit voice: {must: hunter-seeker}
      refused: bene-gesserit.voice
    - bene-gesserit voice: {must-not: basilia-weapon}
      refused: bene-gesserit.voice
    - bene-gesserit voice: {must: kull-wahad}
      refused: bene-gesserit.voice
    - bene-gesserit voice: {must-not: amal}
      refused: bene-gesserit.voice
