title: A Karama shipment pays the bank, whoever shares the price and whoever is the Guild's ally (Basic)
cites:
  - karama.shipment: faq-2020 p7
start:
  game: basic
  factions: {emperor: 8, bene-gesserit: 11, guild: 14}
  deal:
    hands: {guild: [karama]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
branches:
  shared by an ally:
    - emperor ally: bene-gesserit
    - bene-gesserit ally: emperor
    - until: {phase: shipment, faction: emperor}
    - bene-gesserit permit: {spice: 2}
    - guild karama: {ship: emperor}
    - emperor ship: {forces: 6, to: habbanya-sietch, ally: 2}
    - expect:
        emperor: {spice: 9}
        bene-gesserit: {spice: 3}
        guild: {spice: 5}
  by the Guild's ally:
    - emperor ally: guild
    - guild ally: emperor
    - until: {phase: shipment, faction: emperor}
    - guild karama: {ship: emperor}
    - emperor ship: {forces: 8, to: habbanya-sietch}
    - expect:
        emperor: {spice: 6}
        guild: {spice: 5}
  by the Guild:
    - until: {phase: shipment, faction: guild}
    - guild karama: {ship: guild}
    - guild ship: {forces: 8, to: habbanya-sietch}
    - expect:
        guild: {spice: 1}
