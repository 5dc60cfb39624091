title: A plan that comes too early or too late is refused under the rule that fixes its time
cites:
  - battle.reveal
start:
  game: advanced
  factions: {atreides: 8, harkonnen: 11}
  deal:
    hands: {atreides: [karama]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: carthag}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  changed after the reveal:
    - atreides plan: {leader: thufir-hawat}
    - harkonnen plan: {leader: feyd-rautha}
    - atreides plan: {leader: lady-jessica}
      refused: battle.reveal
  changed once committed:
    - atreides plan: {leader: thufir-hawat}
    - atreides plan: {leader: lady-jessica}
      refused: battle.unfixed-elements
  before the plan that is to be seen:
    - atreides special-karama: {see: harkonnen}
    - atreides plan: {leader: thufir-hawat}
      refused: atreides.special-karama
