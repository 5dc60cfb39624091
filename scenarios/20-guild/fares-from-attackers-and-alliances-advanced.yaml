title: The Guild is paid by those who ship against it, and for both shares of an alliance's fare (Advanced)
cites:
  - guild.shipment-payments: rulebook p19
start:
  game: advanced
  factions: {emperor: 8, bene-gesserit: 11, guild: 14}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: bene-gesserit
  - bene-gesserit ally: emperor
  - until: {phase: shipment, faction: emperor}
branches:
  into Tuek's Sietch:
    - emperor ship: {forces: 3, to: tueks-sietch}
    - expect:
        guild: {spice: 9}
  shared by allies:
    - bene-gesserit permit: {spice: 3}
    - emperor ship: {forces: 5, to: habbanya-sietch, ally: 3}
    - expect:
        guild: {spice: 11}
        emperor: {spice: 8}
        bene-gesserit: {spice: 2}
