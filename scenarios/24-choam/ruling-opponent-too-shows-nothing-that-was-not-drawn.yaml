title: Under the ruling opponent-too the audited faction sees the one card of a killed Auditor, and its ally sees nothing
cites:
  - choam.auditor.audit: choam-richese p8
  - choam.auditor.buy-off: choam-richese p8
start:
  game: advanced
  factions: {choam: 8, harkonnen: 11, emperor: 14}
  rulings: {auditor-cards-known: opponent-too, auditor-timing: payment-then-karama}
  deal:
    hands: {harkonnen: [crysknife, hajr], emperor: [karama]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - harkonnen ally: emperor
  - emperor ally: harkonnen
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 1, to: carthag}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: carthag, against: harkonnen}
  - choam plan: {leader: auditor}
  - harkonnen plan: {leader: feyd-rautha, weapon: crysknife}
  - choam audit
branches:
  the card is drawn:
    - expect:
        choam: {battle.audit: [hajr]}
        harkonnen: {battle.audit: [hajr]}
        emperor: {battle.audit: hidden}
  not while a karama may still come:
    - until: {prompt: cancel-choam-auditor}
    - expect:
        choam: {battle.audit: []}
        harkonnen: {battle.audit: hidden}
    - harkonnen buy-off-audit:
      refused: choam.auditor.buy-off
  bought off:
    - harkonnen buy-off-audit
    - expect:
        choam: {battle.audit: [], spice: 14}  # 2 + 6 + 6 - 1 + 1
        harkonnen: {battle.audit: hidden}
