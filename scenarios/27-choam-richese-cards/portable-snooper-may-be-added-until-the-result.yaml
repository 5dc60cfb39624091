title: Under the ruling until-result Portable Snooper may be added after the traitor calls, and not once the battle is decided
cites:
  - portable-snooper.late
from: ../openings/richese-sells-portable-snooper-to-the-emperor.yaml
rulings: {portable-snooper-deadline: until-result}
steps:
  - harkonnen plan: {leader: beast-rabban, weapon: chaumas}
  - emperor plan: {leader: hasimir-fenring}
branches:
  after the traitor calls:
    - until: {prompt: aggressor}
    - emperor portable-snooper
    - until: collection
    - expect:
        emperor: {battle.winner: emperor, dead-leaders: []}
  straight after the reveal:
    - emperor portable-snooper
    - expect:
        emperor: {battle.winner: emperor, dead-leaders: []}
  not after the result:
    - until: {prompt: discard}
    - emperor portable-snooper:
      refused: portable-snooper.late
