title: A card that the opponent used in the battle stays out of the audit, even if it is recovered first
cites:
  - choam.auditor.used-cards-excluded: choam-richese p8
start:
  game: advanced
  factions: {choam: 8, guild: 11, richese: 14}
  deal:
    hands: {guild: [shield]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: nullentropy-box, method: silent}
  - guild bid: 1
  - until: {phase: shipment, faction: choam}
  - choam ship: {forces: 4, to: tueks-sietch}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: tueks-sietch, against: guild}
  - choam plan: {leader: auditor, dial: 2}
  - guild plan: {leader: guild-rep, defense: shield}
  - until: {prompt: audit}
  - guild nullentropy-box
  - guild take-card: shield
  - choam audit
  - expect:
      choam: {battle.audit: []}
