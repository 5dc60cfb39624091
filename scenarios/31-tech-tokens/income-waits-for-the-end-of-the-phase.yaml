title: The spice on a token cannot be spent, and is not its holder's, until the phase ends
cites:
  - tech-tokens.income.at-phase-end: ix-tleilaxu p5
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, choam: 14}
  decks: [base, choam-richese, ix-tleilaxu]
  modules: [tech-tokens]
  deal:
    tech-tokens: [axlotl-tanks, heighliners, spice-production]
    hands: {atreides: [truthtrance], choam: [amal]}
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: arrakeen}
  - until: {phase: shipment, faction: emperor}
branches:
  not on a shipment:
    - expect:
        emperor: {spice: 10, tech-income: 1}
    - emperor ship: {forces: 11, to: carthag}
      refused: [shipment.cost, shipment.payee, tech-tokens.income.at-phase-end]
    - emperor ship: {forces: 10, to: carthag}
    - until: battle
    - expect:
        emperor: {spice: 1, tech-income: 0}
  not for Truthtrance:
    - atreides truthtrance: {ask: emperor, whether: {spice-at-least: 11}}
    - emperor answer: yes
      refused: card.truthtrance
    - emperor answer: no
    - expect:
        public: {truthtrance.answer: no}
  not at the last window of the phase:
    - until: {prompt: phase-end}
    - expect:
        emperor: {spice: 10, tech-income: 1}
  but before the next phase opens:
    - emperor ship: {forces: 1, to: carthag}
    - until: battle
    - choam amal
    - expect:
        emperor: {spice: 5}  # half of 10 - 1 + 1
