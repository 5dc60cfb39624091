title: An answer to Prescience must obey the Voice and keep a Truthtrance promise
cites:
  - atreides.prescience: rulebook p17
  - bene-gesserit.voice.compliance: rulebook p18
  - card.truthtrance.binding: faq-2020 p8
start:
  game: basic
  factions: {atreides: 8, harkonnen: 11, bene-gesserit: 14}
  deal:
    hands: {atreides: [truthtrance], harkonnen: [chaumas, crysknife]}
    spice: [broken-land, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: bene-gesserit
  - bene-gesserit ally: atreides
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 2, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: carthag, against: harkonnen}
branches:
  the Voice forbids a poison:
    - bene-gesserit voice: {must-not: poison-weapon}
    - atreides prescience: weapon
    - harkonnen disclose: chaumas
      refused: bene-gesserit.voice.compliance
    - harkonnen disclose: crysknife
      without: [atreides.prescience.none-answer]
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
      applies: [bene-gesserit.voice.compliance, battle.unfixed-elements]
      without: [choam-richese.voice-by-name]
    - expect:
        atreides: {battle.plans.harkonnen.weapon: crysknife}
  they have promised to play none:
    - until: {prompt: prescience}
    - atreides truthtrance: {ask: harkonnen, whether: {will-play: poison-weapon}}
    - harkonnen answer: no
    - atreides prescience: weapon
    - harkonnen disclose: chaumas
      refused: card.truthtrance.binding
    - harkonnen disclose: none
      applies: [atreides.prescience.none-answer]
    - expect:
        atreides: {battle.plans.harkonnen.weapon: none}
