title: Neither a Worthless card nor the other of the two gives Weirding Way or Chemistry its second role
cites:
  - ix-tleilaxu.second-role
from: ../openings/harkonnen-attack-the-atreides-with-four-cards-each.yaml
deal:
  hands: {harkonnen: [weirding-way, chemistry], atreides: [chaumas]}
  treachery: [kull-wahad, crysknife, snooper, shield, kulon]
branches:
  a worthless card is no other weapon:
    - harkonnen plan: {leader: feyd-rautha, weapon: kulon, defense: weirding-way}
      refused: ix-tleilaxu.second-role
    - harkonnen plan: {leader: feyd-rautha, weapon: kull-wahad, defense: weirding-way}
      refused: ix-tleilaxu.second-role
  a worthless card is no other defense:
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry, defense: kulon}
      refused: ix-tleilaxu.second-role
  weirding way is the weapon beside one:
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way, defense: kulon}
    - atreides plan: {leader: thufir-hawat}
    - expect:
        atreides: {dead-leaders: [thufir-hawat]}
  chemistry is the defense beside one:
    - harkonnen plan: {leader: feyd-rautha, weapon: kulon, defense: chemistry}
    - atreides plan: {leader: thufir-hawat, weapon: chaumas}
    - expect:
        harkonnen: {dead-leaders: []}
        atreides: {dead-leaders: []}
  together they cannot change places:
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry, defense: weirding-way}
      refused: ix-tleilaxu.second-role
  together they are a projectile and a poison defense:
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way, defense: chemistry}
    - atreides plan: {leader: thufir-hawat, weapon: chaumas, defense: snooper}
    - expect:
        harkonnen: {dead-leaders: []}
        atreides: {dead-leaders: [thufir-hawat]}
  and no more than that:
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way, defense: chemistry}
    - atreides plan: {leader: thufir-hawat, weapon: crysknife, defense: shield}
    - expect:
        harkonnen: {dead-leaders: [feyd-rautha]}
        atreides: {dead-leaders: []}
