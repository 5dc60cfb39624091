title: A Voice that names Weirding Way or Chemistry binds that card in either role, and no other card of its kind
cites:
  - ix-tleilaxu.voice.by-name: ix-tleilaxu p11
from: ../openings/bene-gesserit-attack-harkonnen-who-hold-four-cards.yaml
deal:
  hands: {harkonnen: [weirding-way, chemistry]}
  treachery: [crysknife, any, snooper]
branches:
  weirding way is forbidden:
    - bene-gesserit voice: {must-not: weirding-way}
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way}
      refused: ix-tleilaxu.voice.by-name
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife, defense: weirding-way}
      refused: ix-tleilaxu.voice.by-name
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife, defense: chemistry}
  chemistry is forbidden:
    - bene-gesserit voice: {must-not: chemistry}
    - harkonnen plan: {leader: feyd-rautha, defense: chemistry}
      refused: ix-tleilaxu.voice.by-name
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry, defense: snooper}
      refused: ix-tleilaxu.voice.by-name
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way, defense: snooper}
  weirding way is demanded and attacks:
    - bene-gesserit voice: {must: weirding-way}
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
      refused: ix-tleilaxu.voice.by-name
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way}
  weirding way is demanded and defends:
    - bene-gesserit voice: {must: weirding-way}
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife, defense: weirding-way}
    - expect:
        harkonnen: {battle.voice.must: weirding-way, battle.plans.harkonnen.defense: weirding-way}
  chemistry is demanded and defends:
    - bene-gesserit voice: {must: chemistry}
    - harkonnen plan: {leader: feyd-rautha, defense: snooper}
      refused: ix-tleilaxu.voice.by-name
    - harkonnen plan: {leader: feyd-rautha, defense: chemistry}
  chemistry is demanded and attacks:
    - bene-gesserit voice: {must: chemistry}
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry, defense: snooper}
    - expect:
        harkonnen: {battle.voice.must: chemistry, battle.plans.harkonnen.weapon: chemistry}
