title: Under the ruling no-audit only the Auditor's own treachery costs the audit
cites:
  - choam.auditor.audit: choam-richese p8
start:
  game: advanced
  factions: {choam: 8, harkonnen: 11, emperor: 14}
  rulings: {auditor-as-traitor: no-audit}
  deal:
    hands: {harkonnen: [snooper, hajr]}
    traitors: {choam: [feyd-rautha], harkonnen: [auditor]}
steps:
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: carthag, against: harkonnen}
  - choam plan: {leader: auditor}
  - harkonnen plan: {leader: feyd-rautha}
branches:
  choam alone calls:
    - choam call-traitor
    - choam audit
    - expect:
        choam: {battle.audit: [snooper, hajr]}
  nobody calls:
    - choam audit
    - expect:
        choam: {battle.audit: [snooper, hajr]}
  both call:
    - choam call-traitor
    - harkonnen call-traitor
    - choam audit:
      refused: choam.auditor.audit
