title: A hand with no other weapon or defense cannot disclose Weirding Way or Chemistry in its second role
cites:
  - ix-tleilaxu.prescience
from: ../openings/harkonnen-attack-the-atreides-with-four-cards-each.yaml
deal:
  hands: {harkonnen: [weirding-way, chemistry]}
  treachery: [kulon, any, any, any, cheap-hero]
branches:
  the defense is asked:
    - atreides prescience: defense
    - harkonnen disclose: weirding-way
      refused: ix-tleilaxu.prescience
    - harkonnen disclose: chemistry
  the weapon is asked:
    - atreides prescience: weapon
    - harkonnen disclose: chemistry
      refused: ix-tleilaxu.prescience
    - harkonnen disclose: weirding-way
