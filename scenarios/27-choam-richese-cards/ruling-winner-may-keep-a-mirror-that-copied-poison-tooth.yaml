title: Under the ruling winner-may-keep the winner keeps a Mirror Weapon that it used as Poison Tooth, and still discards a used Poison Tooth
cites:
  - richese-cards.discarded-after-battle
  - poison-tooth.discard: faq-2020 p1
from: ../openings/richese-sells-mirror-weapon-to-the-emperor.yaml
rulings: {richese-battle-cards-retention: winner-may-keep}
branches:
  the copy wins:
    - emperor plan: {leader: bashar, dial: 1, weapon: mirror-weapon}
    - harkonnen plan: {leader: feyd-rautha, weapon: poison-tooth}
    - emperor poison-tooth
    - expect:
        emperor: {battle.winner: emperor, hand: [snooper, mirror-weapon]}
  the original wins:
    - emperor plan: {leader: bashar, weapon: mirror-weapon}
    - harkonnen plan: {leader: feyd-rautha, dial: 1, weapon: poison-tooth}
    - harkonnen poison-tooth
    - expect:
        emperor: {hand: [snooper]}
        harkonnen: {battle.winner: harkonnen, hand: [chaumas, kulon, crysknife, snooper, shield]}
