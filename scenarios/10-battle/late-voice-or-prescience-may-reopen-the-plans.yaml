title: With the ruling free-until-reveal, the Voice and then Prescience may follow a committed plan, and both sides plan again
cites:
  - bene-gesserit.voice: rulebook p18
  - atreides.prescience: rulebook p17
  - battle.voice-before-prescience: rulebook p23
start:
  game: [basic, advanced]
  factions: {atreides: 8, bene-gesserit: 11}
  rulings: {prebattle-sequence: free-until-reveal}
  deal:
    hands: {atreides: [crysknife], bene-gesserit: [karama]}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: arrakeen, against: bene-gesserit}
  - atreides plan: {leader: duncan-idaho, weapon: crysknife}
branches:
  the Voice after one plan:
    - bene-gesserit voice: {must-not: projectile-weapon}
    - expect:
        public: {prompt: {name: plan, factions: [atreides, bene-gesserit]}}
    - atreides plan: {leader: duncan-idaho, weapon: crysknife}
      refused: bene-gesserit.voice.compliance
    - atreides plan: {leader: gurney-halleck}
    - bene-gesserit voice: {must: worthless}
      refused: bene-gesserit.voice
    - bene-gesserit plan: {leader: alia}
    - expect:
        public: {battle: {winner: bene-gesserit, plans.atreides: {leader: gurney-halleck, weapon: none}}}
  Prescience after both, which are still sealed:
    - bene-gesserit plan: {leader: alia}
    - atreides prescience: leader
    - bene-gesserit disclose: wanna-yueh
    - expect:
        bene-gesserit: {battle.plans.atreides.leader: hidden, prompt: {name: plan, factions: [atreides, bene-gesserit]}}
    - bene-gesserit plan: {leader: alia}
      refused: atreides.prescience
    - bene-gesserit plan: {leader: wanna-yueh}
    - atreides plan: {leader: thufir-hawat}
    - expect:
        public: {battle.winner: atreides, factions.bene-gesserit.dead-leaders: []}
  Prescience after a late Voice:
    - bene-gesserit voice: {must-not: projectile-weapon}
    - atreides prescience: leader
    - bene-gesserit disclose: alia
    - expect:
        atreides: {battle.plans.bene-gesserit.leader: alia}
  no Voice after Prescience:
    - atreides prescience: leader
    - bene-gesserit disclose: alia
    - bene-gesserit plan: {leader: alia}
    - bene-gesserit voice: {must-not: projectile-weapon}
      refused: battle.voice-before-prescience
  a cancelled question reopens nothing and is not asked again:
    - atreides prescience: leader
    - bene-gesserit karama: {cancel: prescience}
    - expect:
        public: {prompt: {name: plan, factions: [bene-gesserit]}}
    - bene-gesserit plan: {leader: alia}
    - atreides prescience: dial
      refused: [atreides.prescience, karama.cancel.prescience]
  nothing after the reveal:
    - bene-gesserit plan: {leader: alia}
    - until: {prompt: call-traitor}
    - bene-gesserit voice: {must-not: projectile-weapon}
      refused: bene-gesserit.voice
    - expect:
        public: {battle.plans.atreides.weapon: crysknife}
