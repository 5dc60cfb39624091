title: Without a Stone Burner a battle has one window for late cards, and Portable Snooper cannot come after it
cites:
  - portable-snooper.late
from: ../openings/richese-sells-portable-snooper-to-the-emperor.yaml
steps:
  - harkonnen plan: {leader: beast-rabban, weapon: chaumas}
  - emperor plan: {leader: hasimir-fenring}
  - skip: late-cards
  - emperor portable-snooper:
    refused: portable-snooper.late
  - expect:
      emperor: {dead-leaders: [hasimir-fenring]}
