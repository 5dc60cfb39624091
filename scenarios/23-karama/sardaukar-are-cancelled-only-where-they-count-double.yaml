title: Sardaukar can be cancelled only in a battle where some of them count double
cites:
  - karama.cancel.sardaukar: faq-2020 p7
  - karama.cancel: faq-2020 p7
  - emperor.sardaukar.against-fremen: rulebook p19
start:
  game: advanced
  factions: {emperor: 8, guild: 11, fremen: 14}
  deal:
    hands: {guild: [karama]}
steps:
  - until: {phase: shipment, faction: emperor}
branches:
  they face the Guild:
    - emperor ship: {forces: {elite: 2}, to: tueks-sietch}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: tueks-sietch, against: guild}
    - guild karama: {cancel: sardaukar}
    - emperor plan: {leader: bashar, dial: 4, spice: 2}
      refused: karama.cancel.sardaukar
  none of them is in the battle:
    - emperor ship: {forces: 2, to: tueks-sietch}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: tueks-sietch, against: guild}
    - guild karama: {cancel: sardaukar}
      refused: karama.cancel
    - emperor plan: {leader: bashar, dial: 4, spice: 2}
      refused: battle.advanced.dial
      without: [emperor.sardaukar]
  they face the Fremen:
    - emperor ship: {forces: {elite: 2}, to: sietch-tabr}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: sietch-tabr, against: fremen}
    - guild karama: {cancel: sardaukar}
      refused: karama.cancel
    - emperor plan: {leader: bashar, dial: 4, spice: 2}
      refused: emperor.sardaukar.against-fremen
  the Emperor is not in the battle:
    - emperor ship: {forces: {elite: 2}, to: habbanya-sietch}
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 2, to: sietch-tabr}
    - until: {phase: battle, faction: guild}
    - guild fight: {in: sietch-tabr, against: fremen}
    - guild karama: {cancel: sardaukar}
      refused: karama.cancel
