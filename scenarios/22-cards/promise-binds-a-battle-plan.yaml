title: An answer about a battle plan binds that plan
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  deal:
    hands: {harkonnen: [truthtrance], guild: [crysknife]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}  # Harkonnen 10 - 4 = 6 spice, Guild 5 + 4 = 9
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: guild}
branches:
  it will:
    - harkonnen truthtrance: {ask: guild, whether: {will-play: projectile-weapon}}
    - guild answer: yes
    - guild plan: {leader: staban-tuek}
      refused: card.truthtrance.binding
    - guild plan: {leader: staban-tuek, weapon: crysknife}
  it will not:
    - harkonnen truthtrance: {ask: guild, whether: {will-play: projectile-weapon}}
    - guild answer: no
    - guild plan: {leader: staban-tuek, weapon: crysknife}
      refused: card.truthtrance.binding
    - guild plan: {leader: staban-tuek}
  it could not:
    - harkonnen truthtrance: {ask: guild, whether: {will-play: poison-weapon}}
    - guild answer: yes
      refused: [card.truthtrance, card.truthtrance.binding]
    - guild answer: no
