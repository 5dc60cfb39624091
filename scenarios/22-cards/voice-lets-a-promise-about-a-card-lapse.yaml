title: A promise lapses when the opponent's Voice orders the opposite
cites:
  - card.truthtrance.binding: faq-2020 p8
  - bene-gesserit.voice.compliance: rulebook p18
start:
  game: basic
  factions: {emperor: 8, bene-gesserit: 11}
  deal:
    hands: {emperor: [crysknife], bene-gesserit: [truthtrance]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: bene-gesserit}
  - until: {prompt: voice}
branches:
  a yes is forbidden:
    - bene-gesserit truthtrance: {ask: emperor, whether: {will-play: projectile-weapon}}
    - emperor answer: yes
    - bene-gesserit voice: {must-not: projectile-weapon}
    - emperor plan: {leader: bashar, weapon: crysknife}
      refused: bene-gesserit.voice.compliance
    - emperor plan: {leader: bashar}
  a no is overruled:
    - bene-gesserit truthtrance: {ask: emperor, whether: {will-play: projectile-weapon}}
    - emperor answer: no
    - bene-gesserit voice: {must: projectile-weapon}
    - emperor plan: {leader: bashar}
      refused: bene-gesserit.voice.compliance
    - emperor plan: {leader: bashar, weapon: crysknife}
  the Voice is about something else:
    - bene-gesserit truthtrance: {ask: emperor, whether: {will-play: projectile-weapon}}
    - emperor answer: yes
    - bene-gesserit voice: {must-not: poison-weapon}
    - emperor plan: {leader: bashar}
      refused: card.truthtrance.binding
