title: Under the ruling no-audit the Auditor audits if a Karama cancels the call that named it a traitor
cites:
  - choam.auditor.audit: choam-richese p8
start:
  game: advanced
  factions: {choam: 8, atreides: 11, harkonnen: 14}
  rulings: {auditor-as-traitor: no-audit}
  deal:
    hands: {choam: [karama], atreides: [hajr]}
    traitors: {harkonnen: [auditor]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - harkonnen ally: atreides
  - atreides ally: harkonnen
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - choam plan: {leader: auditor}
  - atreides plan: {leader: thufir-hawat}
  - harkonnen call-traitor
branches:
  the ally's call stands:
    - choam audit:
      refused: choam.auditor.audit
  it is cancelled:
    - choam karama: {cancel: ally-traitor}
    - choam audit
    - expect:
        choam: {battle.audit: [hajr]}
