title: Weirding Way or Chemistry, once disclosed, must play the role that was asked about, with any card that this needs
cites:
  - ix-tleilaxu.prescience
from: ../openings/harkonnen-attack-the-atreides-with-four-cards-each.yaml
deal:
  hands: {harkonnen: [weirding-way, chemistry]}
  treachery: [chaumas, any, any, any, shield]
branches:
  weirding way is disclosed as the defense:
    - atreides prescience: defense
    - harkonnen disclose: weirding-way
    - expect:
        atreides: {battle.plans.harkonnen: {defense: weirding-way, weapon: hidden}}
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way}
      refused: [ix-tleilaxu.prescience, atreides.prescience]
    - harkonnen plan: {leader: feyd-rautha, defense: weirding-way}
      refused: [ix-tleilaxu.prescience, weirding-way.roles]
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas, defense: weirding-way}
  weirding way is disclosed as the weapon:
    - atreides prescience: weapon
    - harkonnen disclose: weirding-way
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas, defense: weirding-way}
      refused: [ix-tleilaxu.prescience, atreides.prescience]
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way}
  chemistry is disclosed as the weapon:
    - atreides prescience: weapon
    - harkonnen disclose: chemistry
    - expect:
        atreides: {battle.plans.harkonnen: {weapon: chemistry, defense: hidden}}
    - harkonnen plan: {leader: feyd-rautha, defense: chemistry}
      refused: [ix-tleilaxu.prescience, atreides.prescience]
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry}
      refused: [ix-tleilaxu.prescience, chemistry.roles]
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry, defense: shield}
  chemistry is disclosed as the defense:
    - atreides prescience: defense
    - harkonnen disclose: chemistry
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry, defense: shield}
      refused: [ix-tleilaxu.prescience, atreides.prescience]
    - harkonnen plan: {leader: feyd-rautha, defense: chemistry}
  another weapon is disclosed:
    - atreides prescience: weapon
    - harkonnen disclose: chaumas
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas, defense: weirding-way}
    - expect:
        atreides: {battle.plans.harkonnen: {weapon: chaumas, defense: hidden}}
  another defense is disclosed:
    - atreides prescience: defense
    - harkonnen disclose: shield
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry, defense: shield}
    - expect:
        atreides: {battle.plans.harkonnen: {weapon: hidden, defense: shield}}
  no defense is disclosed:
    - atreides prescience: defense
    - harkonnen disclose: none
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas, defense: weirding-way}
      refused: [ix-tleilaxu.prescience, atreides.prescience]
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way}
