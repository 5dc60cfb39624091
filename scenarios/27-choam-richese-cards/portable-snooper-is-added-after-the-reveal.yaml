title: Portable Snooper joins a revealed plan that has no defense and a free place
cites:
  - portable-snooper.late
from: ../openings/richese-sells-portable-snooper-to-the-emperor.yaml
steps:
  - harkonnen plan: {leader: beast-rabban, weapon: chaumas}
branches:
  to a leader alone:
    - emperor plan: {leader: hasimir-fenring}
    - emperor portable-snooper
    - emperor discard: [portable-snooper]
    - expect:
        public: {battle.winner: emperor, battle.plans.emperor.defense: portable-snooper}
        emperor: {dead-leaders: [], hand: [kulon, shield, stunner]}
  held back:
    - emperor plan: {leader: hasimir-fenring}
    - expect:
        emperor: {dead-leaders: [hasimir-fenring], hand: [kulon, portable-snooper, shield, stunner]}
  beside a weapon:
    - emperor plan: {leader: hasimir-fenring, weapon: stunner}
    - emperor portable-snooper
    - expect:
        emperor: {dead-leaders: []}
        harkonnen: {dead-leaders: [beast-rabban]}
  beside a lone worthless card in the defense place:
    - emperor plan: {leader: hasimir-fenring, defense: kulon}
    - emperor portable-snooper
    - emperor discard: [portable-snooper]
    - expect:
        emperor: {dead-leaders: [], hand: [kulon, shield, stunner]}
  not beside a defense:
    - emperor plan: {leader: hasimir-fenring, defense: shield}
    - emperor portable-snooper:
      refused: portable-snooper.late
  not beside two cards:
    - emperor plan: {leader: hasimir-fenring, weapon: stunner, defense: kulon}
    - emperor portable-snooper:
      refused: portable-snooper.late
  not without the card:
    - emperor plan: {leader: hasimir-fenring}
    - harkonnen portable-snooper:
      refused: portable-snooper.late
  not at the traitor calls:
    - emperor plan: {leader: hasimir-fenring}
    - until: {prompt: aggressor}
    - emperor portable-snooper:
      refused: portable-snooper.late
