title: Heighliners and Spice Production pay although a Karama has been played on the shipment or in that Charity
cites:
  - tech-tokens.heighliners: ix-tleilaxu p5
  - tech-tokens.spice-production: ix-tleilaxu p5
start:
  game: [basic, advanced]
  factions: {emperor: 8, guild: 11, fremen: 14, choam: 17}
  modules: [tech-tokens]
  deal:
    hands: {emperor: [karama]}
    tech-tokens: [axlotl-tanks, heighliners]
branches:
  the fare goes to the bank:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 2, to: carthag}
    - emperor karama: {cancel: shipment-payment}
    - until: battle
    - expect:
        guild: {spice: 6}
  the Karama halves the fare:
    - until: {phase: shipment, faction: emperor}
    - emperor karama: {ship: emperor}
    - emperor ship: {forces: 2, to: carthag}
    - until: battle
    - expect:
        guild: {spice: 6}
  CHOAM's income is cancelled:
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 10
    - until: {turn: 2, phase: charity}
    - emperor karama: {cancel: choam-charity}
    - until: {phase: charity, faction: emperor}
    - emperor claim-charity
    - until: bidding
    - expect:
        fremen: {spice: 4}
