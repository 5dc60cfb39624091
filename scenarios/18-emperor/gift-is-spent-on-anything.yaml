title: The Emperor's gift can be made in any phase, more than once, and spent on anything
cites:
  - emperor.ally.gift: faq-2020 p5
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, emperor: 11, harkonnen: 14}
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: cielago-north@2}
  - bene-gesserit move: {forces: 1, from: polar-sink, to: cielago-north@2}
  - until: {turn: 2, prompt: nexus}
  - emperor ally: bene-gesserit
  - bene-gesserit ally: emperor
branches:
  in the Nexus:
    - emperor give: 3
    - until: charity
    - expect:
        bene-gesserit: {spice: 4, bribes: 0}
        emperor: {spice: 7}
  on revival:
    - until: {phase: revival, faction: bene-gesserit}
    - emperor give: 3
    - bene-gesserit revive: {forces: 3}
    - expect:
        bene-gesserit: {spice: 0, tanks: 0}
        emperor: {spice: 7}
  twice in a phase:
    - until: {phase: shipment, faction: bene-gesserit}
    - emperor give: 2
    - emperor give: 3
    - bene-gesserit ship: {forces: 6, to: habbanya-sietch}
    - expect:
        bene-gesserit: {spice: 0}
        emperor: {spice: 5}
  in Collection:
    - until: collection
    - emperor give: 1
    - until: mentat
    - expect:
        bene-gesserit: {spice: 2}
        emperor: {spice: 9}
  in the next Storm phase:
    - until: {turn: 3, phase: storm}
    - emperor give: 10
    - until: spice-blow
    - expect:
        bene-gesserit: {spice: 11}
        emperor: {spice: 0}
