title: Under the ruling defense-place-must-be-empty a Worthless card bars Portable Snooper as a defense, and not as a weapon
cites:
  - portable-snooper.late
from: ../openings/richese-sells-portable-snooper-to-the-emperor.yaml
rulings: {portable-snooper-with-worthless: defense-place-must-be-empty}
steps:
  - harkonnen plan: {leader: beast-rabban, weapon: chaumas}
branches:
  in the defense place:
    - emperor plan: {leader: hasimir-fenring, defense: kulon}
    - emperor portable-snooper:
      refused: portable-snooper.late
    - expect:
        emperor: {dead-leaders: [hasimir-fenring]}
  in the weapon place:
    - emperor plan: {leader: hasimir-fenring, weapon: kulon}
    - emperor portable-snooper
    - expect:
        emperor: {dead-leaders: []}
