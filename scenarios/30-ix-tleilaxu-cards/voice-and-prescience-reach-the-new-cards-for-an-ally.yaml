title: The Voice names Weirding Way, and Prescience learns its role, in a battle that an ally defends
cites:
  - ix-tleilaxu.voice.by-name: ix-tleilaxu p11
  - ix-tleilaxu.prescience
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, emperor: 11, atreides: 14, bene-gesserit: 17}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {harkonnen: [weirding-way, chaumas]}
    spice: [red-chasm, shai-hulud, old-gap, shai-hulud]  # a Nexus on turn 2 in either game
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: habbanya-sietch}
  - until: {turn: 2, prompt: nexus}
branches:
  the Voice:
    - emperor ally: bene-gesserit
    - bene-gesserit ally: emperor
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: habbanya-sietch}
    - until: {prompt: fight}
    - harkonnen fight: {in: habbanya-sietch, against: emperor}
    - bene-gesserit voice: {must-not: weirding-way}
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas, defense: weirding-way}
      refused: ix-tleilaxu.voice.by-name
  Prescience:
    - emperor ally: atreides
    - atreides ally: emperor
    - until: {phase: shipment, faction: harkonnen}
    - harkonnen ship: {forces: 1, to: habbanya-sietch}
    - until: {prompt: fight}
    - harkonnen fight: {in: habbanya-sietch, against: emperor}
    - atreides prescience: defense
    - harkonnen disclose: weirding-way
    - harkonnen plan: {leader: feyd-rautha, weapon: weirding-way}
      refused: [ix-tleilaxu.prescience, atreides.prescience]
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas, defense: weirding-way}
