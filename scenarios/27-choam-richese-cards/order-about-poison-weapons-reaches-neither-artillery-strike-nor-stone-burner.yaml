title: An order about poison weapons reaches neither Artillery Strike nor Stone Burner, and their names do
cites:
  - choam-richese.voice-by-name: ix-tleilaxu p11
start:
  game: [basic, advanced]
  factions: {emperor: 8, bene-gesserit: 11, richese: 14}
  deal:
    hands: {emperor: [artillery-strike]}
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - emperor bid: 1
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: carthag}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: emperor}
  - emperor fight: {in: carthag, against: bene-gesserit}
branches:
  poison is forbidden and artillery played:
    - bene-gesserit voice: {must-not: poison-weapon}
    - emperor plan: {leader: bashar, weapon: artillery-strike}
    - expect:
        public: {prompt.name: plan, prompt.factions: [bene-gesserit]}
  poison is forbidden and stone burner played:
    - bene-gesserit voice: {must-not: poison-weapon}
    - emperor plan: {leader: bashar, weapon: stone-burner}
    - expect:
        public: {prompt.name: plan, prompt.factions: [bene-gesserit]}
  projectiles are forbidden:
    - bene-gesserit voice: {must-not: projectile-weapon}
    - emperor plan: {leader: bashar, weapon: stone-burner}
    - expect:
        public: {prompt.name: plan, prompt.factions: [bene-gesserit]}
  the lasgun is forbidden:
    - bene-gesserit voice: {must-not: lasgun}
    - emperor plan: {leader: bashar, weapon: stone-burner}
    - expect:
        public: {prompt.name: plan, prompt.factions: [bene-gesserit]}
  poison is demanded:
    - bene-gesserit voice: {must: poison-weapon}
    - emperor plan: {leader: bashar}
    - expect:
        public: {prompt.name: plan, prompt.factions: [bene-gesserit]}
  artillery strike is demanded:
    - bene-gesserit voice: {must: artillery-strike}
    - emperor plan: {leader: bashar}
      refused: [bene-gesserit.voice.compliance, choam-richese.voice-by-name]
    - emperor plan: {leader: bashar, weapon: artillery-strike}
    - expect:
        public: {prompt.name: plan, prompt.factions: [bene-gesserit]}
  stone burner is forbidden:
    - bene-gesserit voice: {must-not: stone-burner}
    - emperor plan: {leader: bashar, weapon: stone-burner}
      refused: [bene-gesserit.voice.compliance, choam-richese.voice-by-name]
