title: One Karama gives a worm either the Fremen or their ally, and the other is still spared
cites:
  - karama.cancel.worm-immunity: faq-2020 p7
  - karama.cancel.fremen-ally-help
start:
  game: advanced
  factions: {fremen: 8, bene-gesserit: 11, guild: 14}
  deal:
    hands: {guild: [karama]}
    spice: [broken-land, hagga-basin, shai-hulud, the-great-flat, funeral-plain, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - fremen ally: bene-gesserit
  - bene-gesserit ally: fremen
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 4, to: the-great-flat}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: the-great-flat}
  - bene-gesserit accompany: the-great-flat
  - until: {prompt: fight}
  - fremen fight: {in: the-great-flat, against: guild}
  - fremen plan: {leader: stilgar}
  - guild plan: {leader: guild-rep}
branches:
  the Fremen:
    - until: {turn: 3, prompt: cancel-worm-immunity}
    - guild karama: {cancel: worm-immunity}
    - expect:
        fremen: {tanks: 4}
        bene-gesserit: {tanks: 0}
  the ally:
    - until: {turn: 3, prompt: cancel-fremen-ally-help}
    - guild karama: {cancel: fremen-ally-help}
    - expect:
        fremen: {tanks: 0}
        bene-gesserit: {tanks: 1}
