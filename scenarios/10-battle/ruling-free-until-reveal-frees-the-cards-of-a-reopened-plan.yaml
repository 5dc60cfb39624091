title: Under free-until-reveal the cards of a reopened plan are free again, and a question may follow the special Karama
cites:
  - atreides.prescience: rulebook p17
start:
  game: advanced
  factions: {emperor: 8, atreides: 11, richese: 14}
  rulings: {prebattle-sequence: free-until-reveal}
  deal:
    hands: {emperor: [crysknife], atreides: [karama]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: distrans, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 6, to: arrakeen}
  - until: battle
  - emperor fight: {in: arrakeen, against: atreides}
  - emperor plan: {leader: caid, weapon: crysknife, dial: 3, spice: 3}
branches:
  the card is given away:
    - atreides prescience: dial
    - emperor disclose: 1
    - emperor distrans: {card: crysknife, to: richese}
    - emperor plan: {leader: bashar, dial: 1}
    - atreides plan: {leader: thufir-hawat}
    - expect:
        emperor: {battle.winner: atreides, spice: 3}
  a question after the plan was seen:
    - atreides special-karama: {see: emperor}
    - atreides plan: {leader: thufir-hawat}
    - atreides prescience: leader
    - emperor disclose: bashar
    - emperor plan: {leader: bashar}
    - expect:
        atreides: {battle.plans.emperor: {leader: bashar, weapon: none}, prompt: {name: plan, factions: [atreides]}}
  the special Karama after a question:
    - atreides prescience: leader
    - emperor disclose: bashar
    - atreides special-karama: {see: emperor}
    - atreides plan: {leader: thufir-hawat}
      refused: atreides.special-karama
  the Atreides name themselves:
    - atreides plan: {leader: thufir-hawat}
    - atreides special-karama: {see: atreides}
      refused: atreides.special-karama
