title: With the ruling free-until-reveal, the special Karama may come before the Voice or after the plans
cites:
  - atreides.special-karama: rulebook p14
start:
  game: advanced
  factions: {atreides: 8, bene-gesserit: 11}
  rulings: {prebattle-sequence: free-until-reveal}
  deal:
    hands: {atreides: [karama], bene-gesserit: [chaumas]}
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: atreides}
  - atreides fight: {in: arrakeen, against: bene-gesserit}
branches:
  after both plans, of which the one seen stands:
    - atreides plan: {leader: thufir-hawat}
    - bene-gesserit plan: {leader: alia, weapon: chaumas}
    - atreides special-karama: {see: bene-gesserit}
    - expect:
        atreides: {battle.plans.bene-gesserit: {leader: alia, weapon: chaumas}, prompt: {name: plan, factions: [atreides]}}
    - atreides plan: {leader: dr-wellington-yueh}
    - expect:
        atreides: {dead-leaders: [dr-wellington-yueh]}
  after their own plan, which they make again:
    - atreides plan: {leader: thufir-hawat}
    - atreides special-karama: {see: bene-gesserit}
    - expect:
        public: {prompt: {name: plan, factions: [bene-gesserit]}}
    - bene-gesserit plan: {leader: alia}
    - expect:
        atreides: {battle.plans.bene-gesserit.leader: alia, prompt: {name: plan, factions: [atreides]}}
  before the Voice, after which they see the new plan:
    - atreides special-karama: {see: bene-gesserit}
    - bene-gesserit plan: {leader: alia}
    - bene-gesserit voice: {must-not: poison-defense}
    - expect:
        public: {prompt: {name: plan, factions: [bene-gesserit]}}
    - bene-gesserit plan: {leader: wanna-yueh, weapon: chaumas}
    - expect:
        atreides: {battle.plans.bene-gesserit: {leader: wanna-yueh, weapon: chaumas}}
