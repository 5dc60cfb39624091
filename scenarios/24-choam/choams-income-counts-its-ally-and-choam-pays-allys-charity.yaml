title: CHOAM's income counts its ally, and CHOAM pays the ally's Charity
cites:
  - choam.opening-income: choam-richese p7
  - choam.pays-charity: choam-richese p7
start:
  game: basic
  factions: {fremen: 8, choam: 11, emperor: 14}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: {prompt: bid, faction: fremen}
  - fremen bid: 3
  - until: {turn: 2, prompt: nexus}
  - fremen ally: choam
  - choam ally: fremen
  - until: {prompt: charity}
  - expect:
      choam: {spice: 14}
  - fremen claim-charity
  - expect:
      fremen: {spice: 2}
      choam: {spice: 12}
