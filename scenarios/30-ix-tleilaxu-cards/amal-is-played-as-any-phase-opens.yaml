title: Amal may be played as each of the nine phases opens, even one in which nothing will happen
cites:
  - amal.timing
  - amal.effect
start:
  game: [basic, advanced]
  factions: {fremen: 8, emperor: 11}
  decks: [base, ix-tleilaxu]
  deal:
    hands: {emperor: [amal]}
branches:
  storm:
    - until: storm
    - emperor amal
    - expect:
        emperor: {phase: storm, spice: 5}
  spice-blow:
    - until: spice-blow
    - emperor amal
    - expect:
        emperor: {phase: spice-blow, spice: 5}
  charity:
    - until: charity
    - emperor amal
    - expect:
        emperor: {phase: charity, spice: 5}
  bidding:
    - until: bidding
    - emperor amal
    - expect:
        emperor: {phase: bidding, spice: 5}
  revival:
    - until: revival
    - emperor amal
    - expect:
        emperor: {phase: revival, spice: 5}
  shipment:
    - until: shipment
    - emperor amal
    - expect:
        emperor: {phase: shipment, spice: 5}
  battle:
    - until: battle
    - emperor amal
    - expect:
        emperor: {phase: battle, spice: 5}
  collection:
    - until: collection
    - emperor amal
    - expect:
        emperor: {phase: collection, spice: 5}
  mentat:
    - until: mentat
    - emperor amal
    - expect:
        emperor: {phase: mentat, spice: 5}
