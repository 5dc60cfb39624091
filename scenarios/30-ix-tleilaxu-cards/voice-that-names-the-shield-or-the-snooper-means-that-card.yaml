title: An order that names the card Shield or Snooper, and not its kind, does not reach the box's special defenses
cites:
  - bene-gesserit.voice: rulebook p18
from: ../openings/bene-gesserit-attack-harkonnen-who-hold-four-cards.yaml
deal:
  hands: {harkonnen: [shield-snooper, chemistry]}
  treachery: [shield, any, hajr]
branches:
  the shield is forbidden:
    - bene-gesserit voice: {must-not: shield}
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
      refused: bene-gesserit.voice.compliance
    - harkonnen plan: {leader: feyd-rautha, defense: shield-snooper}
  the shield is demanded:
    - bene-gesserit voice: {must: shield}
    - harkonnen plan: {leader: feyd-rautha, defense: shield-snooper}
      refused: bene-gesserit.voice.compliance
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
  a snooper is demanded:
    - bene-gesserit voice: {must: snooper}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        harkonnen: {battle.plans.harkonnen.defense: none}
