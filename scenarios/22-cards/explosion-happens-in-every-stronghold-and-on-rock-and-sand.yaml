title: An explosion happens in every stronghold and on rock and sand, in the last turn too
cites:
  - card.lasgun.explosion
  - card.lasgun.explosion-territory: rulebook p22
start:
  game: [basic, advanced]
  factions: {emperor: 8, bene-gesserit: 11}
  turns: 1
  deal:
    hands: {emperor: [shield], bene-gesserit: [lasgun]}
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  Arrakeen:
    - emperor ship: {forces: 2, to: arrakeen}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: arrakeen}
    - until: {prompt: fight}
    - emperor fight: {in: arrakeen, against: bene-gesserit}
    - emperor plan: {leader: hasimir-fenring, dial: 1, defense: shield}
    - bene-gesserit plan: {leader: alia, weapon: lasgun}
    - expect:
        public:
          battle.winner: none
          board.arrakeen.emperor: 0
          board.arrakeen.bene-gesserit: 0
          factions.emperor.dead-leaders: [hasimir-fenring]
          factions.bene-gesserit.dead-leaders: [alia]
          discards.size: 2
  Carthag:
    - emperor ship: {forces: 2, to: carthag}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: carthag}
    - until: {prompt: fight}
    - emperor fight: {in: carthag, against: bene-gesserit}
    - emperor plan: {leader: hasimir-fenring, dial: 1, defense: shield}
    - bene-gesserit plan: {leader: alia, weapon: lasgun}
    - expect:
        public:
          battle.winner: none
          board.carthag.emperor: 0
          board.carthag.bene-gesserit: 0
          factions.emperor.dead-leaders: [hasimir-fenring]
          factions.bene-gesserit.dead-leaders: [alia]
          discards.size: 2
  Sietch Tabr:
    - emperor ship: {forces: 2, to: sietch-tabr}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: sietch-tabr}
    - until: {prompt: fight}
    - emperor fight: {in: sietch-tabr, against: bene-gesserit}
    - emperor plan: {leader: hasimir-fenring, dial: 1, defense: shield}
    - bene-gesserit plan: {leader: alia, weapon: lasgun}
    - expect:
        public:
          battle.winner: none
          board.sietch-tabr.emperor: 0
          board.sietch-tabr.bene-gesserit: 0
          factions.emperor.dead-leaders: [hasimir-fenring]
          factions.bene-gesserit.dead-leaders: [alia]
          discards.size: 2
  Habbanya Sietch:
    - emperor ship: {forces: 2, to: habbanya-sietch}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: habbanya-sietch}
    - until: {prompt: fight}
    - emperor fight: {in: habbanya-sietch, against: bene-gesserit}
    - emperor plan: {leader: hasimir-fenring, dial: 1, defense: shield}
    - bene-gesserit plan: {leader: alia, weapon: lasgun}
    - expect:
        public:
          battle.winner: none
          board.habbanya-sietch.emperor: 0
          board.habbanya-sietch.bene-gesserit: 0
          factions.emperor.dead-leaders: [hasimir-fenring]
          factions.bene-gesserit.dead-leaders: [alia]
          discards.size: 2
  Tuek's Sietch:
    - emperor ship: {forces: 2, to: tueks-sietch}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: tueks-sietch}
    - until: {prompt: fight}
    - emperor fight: {in: tueks-sietch, against: bene-gesserit}
    - emperor plan: {leader: hasimir-fenring, dial: 1, defense: shield}
    - bene-gesserit plan: {leader: alia, weapon: lasgun}
    - expect:
        public:
          battle.winner: none
          board.tueks-sietch.emperor: 0
          board.tueks-sietch.bene-gesserit: 0
          factions.emperor.dead-leaders: [hasimir-fenring]
          factions.bene-gesserit.dead-leaders: [alia]
          discards.size: 2
  Rim Wall West:
    - emperor ship: {forces: 2, to: rim-wall-west}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: rim-wall-west}
    - until: {prompt: fight}
    - emperor fight: {in: rim-wall-west, against: bene-gesserit}
    - emperor plan: {leader: hasimir-fenring, dial: 1, defense: shield}
    - bene-gesserit plan: {leader: alia, weapon: lasgun}
    - expect:
        public:
          battle.winner: none
          board.rim-wall-west.emperor: 0
          board.rim-wall-west.bene-gesserit: 0
          factions.emperor.dead-leaders: [hasimir-fenring]
          factions.bene-gesserit.dead-leaders: [alia]
          discards.size: 2
  Basin:
    - emperor ship: {forces: 2, to: basin}
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: basin}
    - until: {prompt: fight}
    - emperor fight: {in: basin, against: bene-gesserit}
    - emperor plan: {leader: hasimir-fenring, dial: 1, defense: shield}
    - bene-gesserit plan: {leader: alia, weapon: lasgun}
    - expect:
        public:
          battle.winner: none
          board.basin.emperor: 0
          board.basin.bene-gesserit: 0
          factions.emperor.dead-leaders: [hasimir-fenring]
          factions.bene-gesserit.dead-leaders: [alia]
          discards.size: 2
