title: Under public everyone hears an answer given for the Atreides' ally, while a plan seen by Karama stays the Atreides' secret
cites:
  - atreides.ally.prescience: rulebook p17
  - atreides.special-karama: rulebook p14
from: ../openings/emperor-and-atreides-are-allies-advanced.yaml
rulings: {prescience-audience: public}
deal:
  hands: {atreides: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}
  - until: battle
  - guild fight: {in: tueks-sietch, against: emperor}
  - atreides prescience: defense
  - guild disclose: none
  - atreides special-karama: {see: guild}
  - guild plan: {leader: staban-tuek}
  - expect:
      harkonnen: {battle.plans.guild: {defense: none, leader: hidden, weapon: hidden}}
      atreides: {battle.plans.guild.leader: staban-tuek}
