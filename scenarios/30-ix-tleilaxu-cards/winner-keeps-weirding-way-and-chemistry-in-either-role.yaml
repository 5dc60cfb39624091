title: A winner may keep Weirding Way and Chemistry, whichever role each has played
cites:
  - ix-tleilaxu.winner-keeps
from: ../openings/harkonnen-attack-the-atreides-with-four-cards-each.yaml
deal:
  hands: {harkonnen: [weirding-way, chemistry], atreides: [crysknife]}
  treachery: [chaumas, gom-jabbar, baliset, kulon, shield]
branches:
  both in their first roles:
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way, defense: chemistry}
    - atreides plan: {leader: thufir-hawat, weapon: gom-jabbar}
    - expect:
        harkonnen: {battle.winner: harkonnen, hand: [weirding-way, chemistry, chaumas, shield]}
  weirding way as the defense:
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas, defense: weirding-way}
    - atreides plan: {leader: thufir-hawat, weapon: crysknife}
    - expect:
        harkonnen: {battle.winner: harkonnen, hand: [weirding-way, chemistry, chaumas, shield]}
  chemistry as the weapon:
    - harkonnen plan: {leader: feyd-rautha, weapon: chemistry, defense: shield}
    - atreides plan: {leader: thufir-hawat, weapon: crysknife}
    - expect:
        harkonnen: {battle.winner: harkonnen, hand: [weirding-way, chemistry, chaumas, shield]}
  the winner need not keep them:
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way, defense: chemistry}
    - atreides plan: {leader: thufir-hawat}
    - harkonnen discard: [weirding-way, chemistry]
    - expect:
        harkonnen: {hand: [chaumas, shield]}
