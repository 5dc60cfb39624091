title: Paying for an ally's forces is CHOAM's ability alone
cites:
  - alliance.no-other-funding: faq-2020 p2
start:
  game: advanced
  factions: {choam: 8, atreides: 11, harkonnen: 14}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - harkonnen ally: choam
  - choam ally: harkonnen
  - until: {turn: 2, phase: shipment, faction: choam}
  - choam ship: {forces: 2, to: arrakeen}
  - harkonnen permit: {spice: 2}
  - until: {phase: battle, faction: choam}
  - choam fight: {in: arrakeen, against: atreides}
  - choam plan: {leader: viscount-tull, dial: 2, spice: 2, ally: 1}
    refused: alliance.no-other-funding
