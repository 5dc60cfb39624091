title: Under free-until-reveal a reopened plan frees its spice and pays none of it, while promises and cancels stand
cites:
  - battle.advanced.spice-paid: rulebook p13
  - bene-gesserit.voice: rulebook p18
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, guild: 14}
  rulings: {prebattle-sequence: free-until-reveal}
  deal:
    hands: {emperor: [crysknife], bene-gesserit: [truthtrance], guild: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: {regular: 2, elite: 2}, to: carthag}  # 6 spice are left
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: carthag}
  - until: battle
  - emperor fight: {in: carthag, against: bene-gesserit}
branches:
  the spice of the old plan:
    - emperor plan: {leader: hasimir-fenring, dial: 6, spice: 4}
    - bene-gesserit plan: {leader: alia}
    - bene-gesserit voice: {must-not: projectile-weapon}
    - expect:
        bene-gesserit: {battle.plans.emperor: {leader: hidden, dial: hidden, spice: hidden}}
    - emperor bribe: {to: guild, spice: 5}
    - emperor plan: {leader: hasimir-fenring, dial: 1, spice: 1}
    - bene-gesserit plan: {leader: alia}
    - expect:
        emperor: {battle.winner: emperor, spice: 0, tanks: 1}
  a cancelled Voice leaves both plans:
    - emperor plan: {leader: bashar, weapon: crysknife}
    - bene-gesserit plan: {leader: alia}
    - bene-gesserit voice: {must-not: projectile-weapon}
    - guild karama: {cancel: voice}
    - expect:
        public: {battle.winner: emperor, factions.bene-gesserit.dead-leaders: [alia]}
  a promise outlasts the plan that kept it:
    - bene-gesserit truthtrance: {ask: emperor, whether: {will-play: crysknife}}
    - emperor answer: yes
    - emperor plan: {leader: bashar, weapon: crysknife}
    - bene-gesserit voice: {must-not: poison-defense}
    - emperor plan: {leader: bashar}
      refused: card.truthtrance.binding
  the Voice overrides a promise:
    - bene-gesserit truthtrance: {ask: emperor, whether: {will-play: crysknife}}
    - emperor answer: yes
    - emperor plan: {leader: bashar, weapon: crysknife}
    - bene-gesserit voice: {must-not: projectile-weapon}
    - emperor plan: {leader: bashar}
    - bene-gesserit plan: {leader: alia}
    - expect:
        emperor: {battle.winner: bene-gesserit, hand: [crysknife]}
  cancelled Sardaukar stay cancelled:
    - guild karama: {cancel: sardaukar}
    - emperor plan: {leader: bashar}
    - bene-gesserit voice: {must-not: projectile-weapon}
    - emperor plan: {leader: bashar, dial: 6, spice: 4}
      refused: [battle.advanced.dial, karama.cancel.sardaukar]
  Sardaukar are not cancelled after the first plan:
    - emperor plan: {leader: bashar}
    - bene-gesserit voice: {must-not: projectile-weapon}
    - guild karama: {cancel: sardaukar}
      refused: [karama.cancel, karama.cancel.battle-deadline]
