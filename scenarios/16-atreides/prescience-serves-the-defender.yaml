title: Prescience serves the Atreides as defenders, in any kind of territory and against anyone
cites:
  - atreides.prescience: rulebook p17
start:
  game: [basic, advanced]
  factions: {fremen: 8, guild: 11, bene-gesserit: 14, atreides: 17}
branches:
  in their city:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: arrakeen}
    - until: battle
    - guild fight: {in: arrakeen, against: atreides}
    - atreides prescience: leader
    - guild disclose: soo-soo-sook
    - guild plan: {leader: guild-rep}
      refused: [atreides.prescience, battle.unfixed-elements]
    - expect:
        atreides: {battle.plans.guild.leader: soo-soo-sook}
  on sand against the Fremen:
    - until: {phase: shipment, faction: fremen}
    - fremen ship: {forces: 2, to: hagga-basin@12}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: hagga-basin@13}
    - until: battle
    - fremen fight: {in: hagga-basin, against: atreides}
    - atreides prescience: dial
    - fremen disclose: 2
    - fremen plan: {leader: jamis, dial: 1}
      refused: [atreides.prescience, battle.unfixed-elements]
    - expect:
        atreides: {battle.plans.fremen.dial: 2}
  on rock with their last spice spent:
    - until: {phase: shipment, faction: guild}
    - guild move: {forces: 2, from: tueks-sietch, to: pasty-mesa@5}
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 5, to: pasty-mesa@8}
    - until: battle
    - guild fight: {in: pasty-mesa, against: atreides}
    - atreides prescience: dial
    - guild disclose: 0
    - guild plan: {leader: guild-rep, dial: 1}
      refused: [atreides.prescience, battle.unfixed-elements]
    - expect:
        atreides: {spice: 0, battle.plans.guild.dial: 0}
  after the Voice:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 1, to: arrakeen}
    - until: battle
    - bene-gesserit fight: {in: arrakeen, against: atreides}
    - bene-gesserit voice: {must-not: lasgun}
    - atreides prescience: leader
    - bene-gesserit disclose: alia
    - bene-gesserit plan: {leader: wanna-yueh}
      refused: [atreides.prescience, battle.unfixed-elements]
    - expect:
        atreides: {battle.plans.bene-gesserit.leader: alia}
