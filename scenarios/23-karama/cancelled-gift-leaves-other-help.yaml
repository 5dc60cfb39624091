title: A cancelled gift leaves the Emperor free to help with a bid and with revival
cites:
  - karama.cancel.emperor-gift: faq-2020 p7
start:
  game: [basic, advanced]
  factions: {bene-gesserit: 8, emperor: 11, guild: 14}
  deal:
    hands: {guild: [karama]}
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {phase: shipment, faction: bene-gesserit}
  - bene-gesserit ship: {forces: 2, to: cielago-north@2}
  - until: {turn: 2, prompt: nexus}
  - bene-gesserit ally: emperor
  - emperor ally: bene-gesserit
branches:
  a bid:
    - until: {phase: bidding, faction: bene-gesserit}
    - emperor give: 4
    - guild karama: {cancel: emperor-gift}
    - emperor permit: {spice: 4}
    - bene-gesserit bid: 5
    - emperor pass
    - guild pass
    - expect:
        bene-gesserit: {spice: 0, hand-size: 2}
  revival:
    - until: {phase: revival, faction: bene-gesserit}
    - emperor give: 4
    - guild karama: {cancel: emperor-gift}
    - emperor revive-ally: 2
    - until: shipment
    - expect:
        bene-gesserit: {spice: 1, tanks: 0}
        emperor: {spice: 6}
