title: Under the ruling until-result a Portable Snooper added after the traitor calls is still bound by the plan, and is still discarded
cites:
  - portable-snooper.late
  - richese-cards.discarded-after-battle
from: ../openings/richese-sells-portable-snooper-to-the-emperor.yaml
rulings: {portable-snooper-deadline: until-result}
branches:
  the winner discards it:
    - harkonnen plan: {leader: beast-rabban, weapon: chaumas}
    - emperor plan: {leader: hasimir-fenring}
    - until: {prompt: aggressor}
    - emperor portable-snooper
    - until: collection
    - expect:
        emperor: {hand: [kulon, shield, stunner]}
  the plan has a defense:
    - harkonnen plan: {leader: beast-rabban, weapon: chaumas}
    - emperor plan: {leader: hasimir-fenring, defense: shield}
    - until: {prompt: aggressor}
    - emperor portable-snooper:
      refused: portable-snooper.late
  while the traitor calls are open:
    - harkonnen plan: {leader: beast-rabban, weapon: chaumas}
    - emperor plan: {leader: hasimir-fenring}
    - until: {prompt: call-traitor}
    - emperor portable-snooper
    - expect:
        emperor: {battle.winner: emperor, dead-leaders: []}
  after its own traitor call:
    - harkonnen plan: {leader: umman-kudu, weapon: chaumas}
    - emperor plan: {leader: hasimir-fenring}
    - emperor call-traitor
    - emperor portable-snooper
    - expect:
        emperor: {battle.winner: emperor, dead-leaders: [], hand: [kulon, portable-snooper, shield, stunner]}
