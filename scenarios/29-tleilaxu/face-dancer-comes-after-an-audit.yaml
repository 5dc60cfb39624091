title: An Auditor who wins sees two cards as a survivor, and only then dies as a Face Dancer
cites:
  - face-dancers.win-stands
  - choam.auditor.audit: choam-richese p8
start:
  game: advanced
  factions: {choam: 8, harkonnen: 11, tleilaxu: 14}
  deal:
    hands: {harkonnen: [snooper, hajr]}
    face-dancers: [auditor, feyd-rautha, blin]
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: carthag, against: harkonnen}
  - choam plan: {leader: auditor}
branches:
  the auditor is the face dancer:
    - harkonnen plan: {leader: umman-kudu}
    - choam audit
    - tleilaxu face-dance: {forces: 2}
    - expect:
        choam: {battle.audit: [snooper, hajr], dead-leaders: [auditor], reserves: 20}
  the leader who beat the auditor is:
    - harkonnen plan: {leader: feyd-rautha}
    - choam audit
    - tleilaxu face-dance: {forces: 2}
    - expect:
        choam: {battle.audit: [snooper, hajr], dead-leaders: [], factions.harkonnen.dead-leaders: [feyd-rautha]}
