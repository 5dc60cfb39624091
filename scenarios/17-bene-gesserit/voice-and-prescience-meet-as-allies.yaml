title: Allied Atreides and Bene Gesserit use the Voice and Prescience in the same battle, whichever of them fights
cites:
  - bene-gesserit.ally.voice: rulebook p18
  - atreides.prescience: rulebook p17
start:
  game: [basic, advanced]
  factions: {atreides: 8, bene-gesserit: 11, harkonnen: 14}
  turns: 2
  deal:
    hands: {harkonnen: [chaumas, crysknife]}
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]  # a Nexus on turn 2 of either game
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: bene-gesserit
  - bene-gesserit ally: atreides
branches:
  the Atreides fight:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: carthag}
    - until: {prompt: fight}
    - atreides fight: {in: carthag, against: harkonnen}
    - bene-gesserit voice: {must-not: poison-weapon}
    - atreides prescience: weapon
    - harkonnen disclose: chaumas
      refused: bene-gesserit.voice.compliance
    - harkonnen disclose: crysknife
    - harkonnen plan: {leader: feyd-rautha}
      refused: atreides.prescience
  the Bene Gesserit fight:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: carthag}
    - until: {prompt: fight}
    - bene-gesserit fight: {in: carthag, against: harkonnen}
    - bene-gesserit voice: {must-not: poison-weapon}
    - atreides prescience: weapon
    - harkonnen disclose: chaumas
      refused: bene-gesserit.voice.compliance
    - harkonnen disclose: crysknife
    - harkonnen plan: {leader: feyd-rautha}
      refused: atreides.prescience
