title: The audit follows an explosion, a traitor or Poison Tooth, and only the Auditor's fate sets its size
cites:
  - choam.auditor.audit: choam-richese p8
start:
  game: advanced
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [poison-tooth], atreides: [lasgun]}
    treachery: [shield, hajr, kulon]
    traitors: {choam: [duncan-idaho], atreides: [auditor]}
    blind: [hajr]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides pass
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {prompt: bid, faction: atreides}
  - atreides bid: 1
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
branches:
  an explosion:
    - choam plan: {leader: auditor, defense: shield}
    - atreides plan: {leader: thufir-hawat, weapon: lasgun}
    - choam audit
    - expect:
        choam: {battle.audit: [hajr]}
        emperor: {battle.audit: hidden}
  its own poison tooth:
    - choam plan: {leader: auditor, weapon: poison-tooth}
    - atreides plan: {leader: thufir-hawat}
    - choam poison-tooth
    - choam audit
    - expect:
        choam: {battle.audit: [hajr]}
        emperor: {battle.audit: hidden}
  both are traitors:
    - choam plan: {leader: auditor}
    - atreides plan: {leader: duncan-idaho}
    - choam call-traitor
    - atreides call-traitor
    - choam audit
    - expect:
        choam: {battle.audit: [hajr]}
        emperor: {battle.audit: hidden}
  a win by traitor:
    - choam plan: {leader: auditor}
    - atreides plan: {leader: duncan-idaho, weapon: lasgun}
    - choam call-traitor
    - choam audit
    - expect:
        choam: {battle.audit: [hajr, kulon]}
        emperor: {battle.audit: hidden}
  the auditor and the opposing leader both live:
    - choam plan: {leader: auditor}
    - atreides plan: {leader: dr-wellington-yueh, weapon: kulon}
    - choam audit
    - expect:
        choam: {battle.audit: [hajr, lasgun]}
        emperor: {battle.audit: hidden}
