title: Prescience serves the Atreides and each of their ally's battles in one turn
cites:
  - atreides.ally.prescience: rulebook p17
  - atreides.prescience: rulebook p17
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, harkonnen: 14, guild: 17}
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: pasty-mesa@5}
  - emperor move: {forces: 1, from: pasty-mesa@5, to: tueks-sietch}
  - until: {phase: shipment, faction: guild}
  - guild move: {forces: 1, from: tueks-sietch, to: pasty-mesa@5}
  - until: battle
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides prescience: leader
  - harkonnen disclose: feyd-rautha
  - atreides plan: {leader: dr-wellington-yueh}
  - harkonnen plan: {leader: feyd-rautha}
  - emperor fight: {in: tueks-sietch, against: guild}
  - atreides prescience: leader
  - guild disclose: staban-tuek
  - expect:
      emperor: {battle.plans.guild.leader: staban-tuek}
  - emperor plan: {leader: bashar}
  - guild plan: {leader: staban-tuek}
  - emperor fight: {in: pasty-mesa, against: guild}
  - atreides prescience: dial
  - guild disclose: 0
  - expect:
      emperor: {battle.plans.guild.dial: 0}
