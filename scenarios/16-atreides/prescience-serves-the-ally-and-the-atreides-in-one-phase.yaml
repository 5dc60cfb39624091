title: Prescience used or cancelled in the Atreides' own battle is still there for their ally's
cites:
  - atreides.prescience: rulebook p17
  - atreides.ally.prescience: rulebook p17
  - karama.cancel.prescience: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {atreides: 8, emperor: 11, harkonnen: 14, guild: 17}
  deal:
    hands: {guild: [karama]}
    spice: [broken-land, shai-hulud, hagga-basin, shai-hulud]  # a Nexus on turn 2 of either game
steps:
  - until: {turn: 2, prompt: nexus}
  - atreides ally: emperor
  - emperor ally: atreides
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 1, from: arrakeen, to: carthag}
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 1, to: tueks-sietch}
  - until: {prompt: fight}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides prescience: leader
branches:
  used:
    - harkonnen disclose: feyd-rautha
    - atreides plan: {leader: duncan-idaho}
    - harkonnen plan: {leader: feyd-rautha}
    - emperor fight: {in: tueks-sietch, against: guild}
    - atreides prescience: leader
    - guild disclose: guild-rep
    - guild plan: {leader: staban-tuek}
      refused: atreides.prescience
  cancelled by a bystander:
    - guild karama: {cancel: prescience}
    - atreides plan: {leader: duncan-idaho}
    - harkonnen plan: {leader: feyd-rautha}
    - emperor fight: {in: tueks-sietch, against: guild}
    - atreides prescience: leader
    - guild disclose: guild-rep
    - guild plan: {leader: staban-tuek}
      refused: atreides.prescience
