title: In a plan Portable Snooper stops poison only, and even the winner discards it
cites:
  - portable-snooper.defense
  - richese-cards.discarded-after-battle
from: ../openings/richese-sells-portable-snooper-to-the-emperor.yaml
steps:
  - emperor plan: {leader: hasimir-fenring, weapon: portable-snooper}
    refused: battle.card-slots
  - emperor plan: {leader: hasimir-fenring, defense: portable-snooper}
branches:
  poison:
    - harkonnen plan: {leader: beast-rabban, weapon: chaumas}
    - expect:
        public: {battle.winner: emperor}
        emperor: {dead-leaders: [], hand: [kulon, shield, stunner]}
  a projectile:
    - harkonnen plan: {leader: beast-rabban, weapon: crysknife}
    - expect:
        emperor: {dead-leaders: [hasimir-fenring]}
  kept after a win by a traitor:
    - harkonnen plan: {leader: umman-kudu}
    - emperor call-traitor
    - expect:
        emperor: {hand: [kulon, portable-snooper, shield, stunner]}
