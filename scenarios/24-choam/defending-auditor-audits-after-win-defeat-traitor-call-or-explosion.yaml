title: A defending Auditor audits after a win, a defeat, a traitor call or an explosion
cites:
  - choam.auditor.audit: choam-richese p8
start:
  game: advanced
  factions: {harkonnen: 8, choam: 11, emperor: 14}
  deal:
    hands: {harkonnen: [hajr, snooper], choam: [shield]}
    treachery: [lasgun, kulon]
    traitors: {choam: [feyd-rautha]}
    blind: [hajr, snooper]
steps:
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: carthag, against: choam}
branches:
  a win:
    - harkonnen plan: {leader: umman-kudu}
    - choam plan: {leader: auditor}
    - choam audit
    - expect:
        choam: {battle.audit: [hajr, snooper], battle.winner: choam}
  a defeat:
    - harkonnen plan: {leader: beast-rabban}
    - choam plan: {leader: auditor}
    - choam audit
    - expect:
        choam: {battle.audit: [hajr, snooper], battle.winner: harkonnen}
  a win by traitor:
    - harkonnen plan: {leader: feyd-rautha, weapon: lasgun}
    - choam plan: {leader: auditor}
    - choam call-traitor
    - choam audit
    - expect:
        choam: {battle.audit: [hajr, snooper], battle.winner: choam}
  an explosion:
    - harkonnen plan: {leader: beast-rabban, weapon: lasgun}
    - choam plan: {leader: auditor, defense: shield}
    - choam audit
    - expect:
        choam: {battle.audit: [hajr], dead-leaders: [auditor]}
