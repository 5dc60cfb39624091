title: Each Bene Gesserit leader adds its strength to a total and pays it when killed
cites:
  - battle.total
  - battle.leader-bounty
  - battle.killed-leaders
  - components.leaders
start:
  game: basic
  factions: {emperor: 8, bene-gesserit: 11}
  deal:
    hands: {emperor: [slip-tip]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 8, to: habbanya-sietch}
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 1, to: habbanya-sietch}
  - until: {prompt: fight}
  - emperor fight: {in: habbanya-sietch, against: bene-gesserit}
branches:
  Alia is matched:
    - emperor plan: {leader: bashar, dial: 4}
    - bene-gesserit plan: {leader: alia, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Alia is one ahead:
    - emperor plan: {leader: bashar, dial: 3}
    - bene-gesserit plan: {leader: alia, dial: 1}
    - expect:
        public: {battle.winner: bene-gesserit}
  Alia is killed:
    - emperor plan: {leader: bashar, weapon: slip-tip}
    - bene-gesserit plan: {leader: alia}
    - expect:
        emperor: {spice: 7}
        bene-gesserit: {dead-leaders: [alia]}
  Margot Lady Fenring is matched:
    - emperor plan: {leader: bashar, dial: 4}
    - bene-gesserit plan: {leader: margot-lady-fenring, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Margot Lady Fenring is one ahead:
    - emperor plan: {leader: bashar, dial: 3}
    - bene-gesserit plan: {leader: margot-lady-fenring, dial: 1}
    - expect:
        public: {battle.winner: bene-gesserit}
  Margot Lady Fenring is killed:
    - emperor plan: {leader: bashar, weapon: slip-tip}
    - bene-gesserit plan: {leader: margot-lady-fenring}
    - expect:
        emperor: {spice: 7}
        bene-gesserit: {dead-leaders: [margot-lady-fenring]}
  Mother Ramallo is matched:
    - emperor plan: {leader: bashar, dial: 4}
    - bene-gesserit plan: {leader: mother-ramallo, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Mother Ramallo is one ahead:
    - emperor plan: {leader: bashar, dial: 3}
    - bene-gesserit plan: {leader: mother-ramallo, dial: 1}
    - expect:
        public: {battle.winner: bene-gesserit}
  Mother Ramallo is killed:
    - emperor plan: {leader: bashar, weapon: slip-tip}
    - bene-gesserit plan: {leader: mother-ramallo}
    - expect:
        emperor: {spice: 7}
        bene-gesserit: {dead-leaders: [mother-ramallo]}
  Princess Irulan is matched:
    - emperor plan: {leader: bashar, dial: 4}
    - bene-gesserit plan: {leader: princess-irulan, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Princess Irulan is one ahead:
    - emperor plan: {leader: bashar, dial: 3}
    - bene-gesserit plan: {leader: princess-irulan, dial: 1}
    - expect:
        public: {battle.winner: bene-gesserit}
  Princess Irulan is killed:
    - emperor plan: {leader: bashar, weapon: slip-tip}
    - bene-gesserit plan: {leader: princess-irulan}
    - expect:
        emperor: {spice: 7}
        bene-gesserit: {dead-leaders: [princess-irulan]}
  Wanna Yueh is matched:
    - emperor plan: {leader: bashar, dial: 4}
    - bene-gesserit plan: {leader: wanna-yueh, dial: 1}
    - expect:
        public: {battle.winner: emperor}
  Wanna Yueh is one ahead:
    - emperor plan: {leader: bashar, dial: 3}
    - bene-gesserit plan: {leader: wanna-yueh, dial: 1}
    - expect:
        public: {battle.winner: bene-gesserit}
  Wanna Yueh is killed:
    - emperor plan: {leader: bashar, weapon: slip-tip}
    - bene-gesserit plan: {leader: wanna-yueh}
    - expect:
        emperor: {spice: 7}
        bene-gesserit: {dead-leaders: [wanna-yueh]}
