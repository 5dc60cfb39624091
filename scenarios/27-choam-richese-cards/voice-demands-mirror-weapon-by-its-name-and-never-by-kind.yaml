title: The Voice demands Mirror Weapon by its name, and never by a kind
cites:
  - mirror-weapon.identity
  - choam-richese.voice-by-name: ix-tleilaxu p11
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, emperor: 11, richese: 14}
  deal:
    hands: {bene-gesserit: [crysknife], emperor: [kulon]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: mirror-weapon, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: carthag}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: bene-gesserit}
  - bene-gesserit fight: {in: carthag, against: emperor}
branches:
  by name:
    - bene-gesserit voice: {must: mirror-weapon}
    - emperor plan: {leader: bashar}
      refused: [bene-gesserit.voice.compliance, choam-richese.voice-by-name]
    - emperor plan: {leader: bashar, weapon: mirror-weapon}
    - expect:
        public: {prompt.name: plan, prompt.factions: [bene-gesserit]}
  a projectile is demanded:
    - bene-gesserit voice: {must: projectile-weapon}
    - emperor plan: {leader: bashar}
    - expect:
        public: {prompt.name: plan, prompt.factions: [bene-gesserit]}
  projectiles are forbidden:
    - bene-gesserit voice: {must-not: projectile-weapon}
    - emperor plan: {leader: bashar, weapon: mirror-weapon}
    - bene-gesserit plan: {leader: alia, weapon: crysknife}
    - expect:
        bene-gesserit: {dead-leaders: [alia]}
