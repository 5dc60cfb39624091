title: Under triggers the Bene Gesserit's free force with a Guild shipment triggers Heighliners, if it really comes
cites:
  - tech-tokens.heighliners: ix-tleilaxu p5
start:
  game: [basic, advanced]
  factions: {guild: 8, bene-gesserit: 11, ixians: 14}
  modules: [tech-tokens]
  rulings: {heighliners-spiritual-advisor: triggers}
  deal:
    hands: {guild: [karama]}
steps:
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 2, to: carthag}
branches:
  sent:
    - bene-gesserit accompany: polar-sink
    - until: battle
    - expect:
        ixians: {spice: 11}
  not sent:
    - until: battle
    - expect:
        ixians: {spice: 10}
  cancelled:
    - bene-gesserit accompany: polar-sink
    - guild karama: {cancel: spiritual-advisor}
    - until: battle
    - expect:
        ixians: {spice: 10}
