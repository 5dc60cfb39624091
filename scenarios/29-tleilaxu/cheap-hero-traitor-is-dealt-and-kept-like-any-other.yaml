title: The Cheap Hero traitor card is kept in secret or turned down like any other, and Truthtrance tells it from the treachery card
cites:
  - cheap-hero-traitor.call
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {emperor: [truthtrance], atreides: [cheap-hero]}
    traitors: {emperor: [duncan-idaho], atreides: [cheap-hero, bashar, burseg, caid]}
steps:
  - until: {prompt: keep-traitor}
  - expect:
      atreides: {traitor-choices: [cheap-hero, bashar, burseg, caid]}
branches:
  kept:
    - atreides keep-traitor: cheap-hero
    - until: {phase: shipment, faction: emperor}
    - expect:
        atreides: {traitors: [cheap-hero]}
        emperor: {factions.atreides.traitors: hidden}
    - emperor truthtrance: {ask: atreides, whether: {traitor: cheap-hero}}
    - atreides answer: no
      refused: card.truthtrance
    - atreides answer: yes
  turned down:
    - atreides keep-traitor: bashar
    - until: {phase: shipment, faction: emperor}
    - emperor truthtrance: {ask: atreides, whether: {traitor: cheap-hero}}
    - atreides answer: yes
      refused: card.truthtrance
    - atreides answer: no
  not by a faction that was not dealt it:
    - emperor keep-traitor: cheap-hero
      refused: setup.traitor-choice
