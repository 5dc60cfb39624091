title: Only the true answer to a question of fact is accepted
cites:
  - card.truthtrance: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, atreides: 14}
  deal:
    hands: {emperor: [truthtrance], guild: [crysknife]}
    traitors: {guild: [bashar]}
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  a traitor it holds:
    - emperor truthtrance: {ask: guild, whether: {traitor: bashar}}
    - guild answer: no
      refused: card.truthtrance
    - guild answer: yes
  a traitor it does not hold:
    - emperor truthtrance: {ask: guild, whether: {traitor: caid}}
    - guild answer: yes
      refused: card.truthtrance
    - guild answer: no
  a kind it holds:
    - emperor truthtrance: {ask: guild, whether: {holds: projectile-weapon}}
    - guild answer: no
      refused: card.truthtrance
    - guild answer: yes
  a kind it does not hold:
    - emperor truthtrance: {ask: guild, whether: {holds: poison-weapon}}
    - guild answer: yes
      refused: card.truthtrance
    - guild answer: no
  exactly its spice:
    - emperor truthtrance: {ask: guild, whether: {spice-at-least: 5}}
    - guild answer: no
      refused: card.truthtrance
    - guild answer: yes
  one more than its spice:
    - emperor truthtrance: {ask: guild, whether: {spice-at-least: 6}}
    - guild answer: yes
      refused: card.truthtrance
    - guild answer: no
  all with one part false:
    - emperor truthtrance: {ask: guild, whether: {all: [{holds: crysknife}, {traitor: caid}]}}
    - guild answer: yes
      refused: card.truthtrance
    - guild answer: no
  all with both parts true:
    - emperor truthtrance: {ask: guild, whether: {all: [{holds: crysknife}, {traitor: bashar}]}}
    - guild answer: no
      refused: card.truthtrance
    - guild answer: yes
  any with one part true:
    - emperor truthtrance: {ask: guild, whether: {any: [{holds: lasgun}, {traitor: bashar}]}}
    - guild answer: no
      refused: card.truthtrance
    - guild answer: yes
  any with no part true:
    - emperor truthtrance: {ask: guild, whether: {any: [{holds: lasgun}, {traitor: caid}]}}
    - guild answer: yes
      refused: card.truthtrance
    - guild answer: no
  a negation:
    - emperor truthtrance: {ask: guild, whether: {not: {holds: crysknife}}}
    - guild answer: yes
      refused: card.truthtrance
    - guild answer: no
