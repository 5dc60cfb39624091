title: The Voice can demand or forbid a Cheap Hero
cites:
  - bene-gesserit.voice: rulebook p18
  - bene-gesserit.voice.compliance: rulebook p18
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, harkonnen: 11}
  deal:
    hands: {harkonnen: [cheap-hero, kulon]}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: bene-gesserit}
  - bene-gesserit fight: {in: carthag, against: harkonnen}
branches:
  demanded:
    - bene-gesserit voice: {must: cheap-hero}
    - harkonnen plan: {leader: feyd-rautha}
      refused: [bene-gesserit.voice.compliance, bene-gesserit.voice]
    - harkonnen plan: {leader: cheap-hero}
    - bene-gesserit plan: {leader: alia}
    - expect:
        public: {battle.winner: bene-gesserit}
  forbidden:
    - bene-gesserit voice: {must-not: cheap-hero}
    - harkonnen plan: {leader: cheap-hero}
      refused: [bene-gesserit.voice.compliance, bene-gesserit.voice]
    - harkonnen plan: {leader: feyd-rautha}
    - bene-gesserit plan: {leader: alia}
    - expect:
        public: {battle.winner: harkonnen}
