title: A cancelled Voice binds nobody and is not given again, but cannot be cancelled once the plans are shown
cites:
  - karama.cancel.voice: faq-2020 p7
  - karama.cancel.battle-deadline: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, harkonnen: 11}
  deal:
    hands: {harkonnen: [karama, crysknife]}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: carthag}
  - until: {phase: battle, faction: bene-gesserit}
  - bene-gesserit fight: {in: carthag, against: harkonnen}
  - bene-gesserit voice: {must-not: projectile-weapon}
branches:
  in time:
    - harkonnen karama: {cancel: voice}
    - bene-gesserit voice: {must-not: projectile-weapon}
      refused: [karama.cancel.voice, bene-gesserit.voice]
    - harkonnen plan: {leader: umman-kudu, weapon: crysknife}
    - bene-gesserit plan: {leader: alia}
    - expect:
        public: {battle.winner: harkonnen, factions.bene-gesserit.dead-leaders: [alia]}
  too late:
    - harkonnen plan: {leader: umman-kudu}
    - bene-gesserit plan: {leader: alia}
    - harkonnen karama: {cancel: voice}
      refused: karama.cancel.battle-deadline
    - expect:
        public: {battle.winner: bene-gesserit}
