title: A cancel of the defending Atreides' Prescience leaves the weapon or defense free and hidden
cites:
  - karama.cancel.prescience: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {harkonnen: 8, atreides: 11}
  deal:
    hands: {harkonnen: [karama, chaumas]}
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: arrakeen}
  - until: battle
  - harkonnen fight: {in: arrakeen, against: atreides}
branches:
  weapon:
    - atreides prescience: weapon
    - harkonnen karama: {cancel: prescience}
    - harkonnen plan: {leader: feyd-rautha, weapon: chaumas}
    - expect:
        atreides: {battle.plans.harkonnen.weapon: hidden}
  defense:
    - atreides prescience: defense
    - harkonnen karama: {cancel: prescience}
    - harkonnen plan: {leader: feyd-rautha}
    - expect:
        atreides: {battle.plans.harkonnen.defense: hidden}
