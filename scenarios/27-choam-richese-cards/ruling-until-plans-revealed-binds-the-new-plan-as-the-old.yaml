title: Under the ruling until-plans-revealed the Voice and a promise bind the plan that replaces a withdrawn one
cites:
  - residual-poison.kill
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, harkonnen: 11, richese: 14}
  rulings: {residual-poison-deadline: until-plans-revealed}
  deal:
    hands: {harkonnen: [crysknife, shield], richese: [truthtrance]}
    blind: [feyd-rautha]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: residual-poison, method: silent}
  - bene-gesserit bid: 1
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: bene-gesserit}
  - bene-gesserit fight: {in: carthag, against: harkonnen}
branches:
  the voice still binds:
    - bene-gesserit voice: {must: projectile-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
    - bene-gesserit residual-poison
    - harkonnen plan: {leader: beast-rabban}
      refused: bene-gesserit.voice
  the voice does not come again:
    - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
    - bene-gesserit residual-poison
    - bene-gesserit voice: {must-not: projectile-weapon}
      refused: bene-gesserit.voice
  a promise still binds:
    - richese truthtrance: {ask: harkonnen, whether: {will-play: shield}}
    - harkonnen answer: yes
    - harkonnen plan: {leader: feyd-rautha, defense: shield}
    - bene-gesserit residual-poison
    - harkonnen plan: {leader: beast-rabban}
      refused: card.truthtrance.binding
