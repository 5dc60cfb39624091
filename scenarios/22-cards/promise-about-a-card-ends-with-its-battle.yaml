title: A promise about a card does not bind the same side's next battle
cites:
  - card.truthtrance.binding: faq-2020 p8
start:
  game: [basic, advanced]
  factions: {emperor: 8, atreides: 11, harkonnen: 14}
  deal:
    hands: {emperor: [crysknife], atreides: [truthtrance]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: arrakeen}
  - emperor move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: arrakeen, against: atreides}
branches:
  yes:
    - atreides truthtrance: {ask: emperor, whether: {will-play: crysknife}}
    - emperor answer: yes
    - emperor plan: {leader: hasimir-fenring}
      refused: card.truthtrance.binding
    - emperor plan: {leader: hasimir-fenring, weapon: crysknife}
    - atreides plan: {leader: duncan-idaho}
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor plan: {leader: bashar}
    - expect:
        emperor: {hand: [crysknife]}
  no:
    - atreides truthtrance: {ask: emperor, whether: {will-play: crysknife}}
    - emperor answer: no
    - emperor plan: {leader: hasimir-fenring, weapon: crysknife}
      refused: card.truthtrance.binding
    - emperor plan: {leader: hasimir-fenring}
    - atreides plan: {leader: duncan-idaho}
    - emperor fight: {in: carthag, against: harkonnen}
    - emperor plan: {leader: bashar, weapon: crysknife}
    - expect:
        emperor: {battle.plans.emperor.weapon: crysknife}
