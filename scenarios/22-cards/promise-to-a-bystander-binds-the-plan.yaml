title: A promise about a plan binds when the asker is not in the battle, and when it is the answerer's own ally
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, harkonnen: 11, guild: 14}
  deal:
    hands: {guild: [truthtrance], harkonnen: [shield]}
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]  # a Nexus on turn 2 of either game
steps:
  - until: {turn: 2, prompt: nexus}
  - guild ally: harkonnen
  - harkonnen ally: guild
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: carthag}
  - until: {prompt: fight}
  - emperor fight: {in: carthag, against: harkonnen}
  - guild truthtrance: {ask: harkonnen, whether: {will-play: shield}}
branches:
  it will:
    - harkonnen answer: yes
    - harkonnen plan: {leader: feyd-rautha}
      refused: card.truthtrance.binding
  it will not:
    - harkonnen answer: no
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
      refused: card.truthtrance.binding
