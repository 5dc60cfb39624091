title: The Voice demands or forbids Artillery Strike or Stone Burner only by its name
cites:
  - choam-richese.voice-by-name: ix-tleilaxu p11
start:
  game: basic
  factions: {emperor: 8, bene-gesserit: 11, richese: 14}
  deal:
    hands: {emperor: [artillery-strike]}
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: habbanya-sietch}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: habbanya-sietch}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: habbanya-sietch, against: bene-gesserit}
branches:
  forbidden by name:
    - bene-gesserit voice: {must-not: artillery-strike}
    - emperor plan: {leader: bashar, weapon: artillery-strike}
      refused: [bene-gesserit.voice.compliance, choam-richese.voice-by-name]
    - emperor plan: {leader: bashar, weapon: stone-burner}
    - expect:
        public: {prompt.name: plan, prompt.factions: [bene-gesserit]}
  demanded by name:
    - bene-gesserit voice: {must: stone-burner}
    - emperor plan: {leader: bashar, weapon: artillery-strike}
      refused: [bene-gesserit.voice.compliance, choam-richese.voice-by-name]
    - emperor plan: {leader: bashar, weapon: stone-burner}
    - expect:
        public: {prompt.name: plan, prompt.factions: [bene-gesserit]}
  not forbidden as a projectile weapon:
    - bene-gesserit voice: {must-not: projectile-weapon}
    - emperor plan: {leader: bashar, weapon: artillery-strike}
    - expect:
        public: {prompt.name: plan, prompt.factions: [bene-gesserit]}
  not demanded as a projectile weapon:
    - bene-gesserit voice: {must: projectile-weapon}
    - emperor plan: {leader: bashar}
    - expect:
        public: {prompt.name: plan, prompt.factions: [bene-gesserit]}
