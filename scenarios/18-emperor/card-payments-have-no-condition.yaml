title: The Emperor is paid for every faction's card, whatever the Emperor holds
cites:
  - emperor.card-payments: rulebook p19
start:
  game: [basic, advanced]
  factions: {fremen: 8, bene-gesserit: 11, guild: 14, emperor: 17}
branches:
  by each faction in turn:
    - until: {phase: bidding, faction: fremen}
    - fremen bid: 3
    - bene-gesserit pass
    - guild pass
    - emperor pass
    - bene-gesserit bid: 1
    - guild pass
    - emperor pass
    - fremen pass
    - expect:
        emperor: {spice: 14}
    - guild bid: 5
    - emperor pass
    - fremen pass
    - bene-gesserit pass
    - expect:
        emperor: {spice: 19}
        fremen: {spice: 0}
        bene-gesserit: {spice: 4}
        guild: {spice: 0}
  with no spice:
    - until: {prompt: bid, faction: emperor}
    - emperor bid: 10
    - fremen pass
    - bene-gesserit pass
    - guild pass
    - until: {phase: bidding, faction: fremen}
    - fremen bid: 2
    - until: revival
    - expect:
        emperor: {spice: 2}
  after being outbid:
    - until: {phase: bidding, faction: emperor}
    - emperor bid: 2
    - fremen bid: 3
    - until: revival
    - expect:
        emperor: {spice: 13}
  with forces on the map, on a later turn:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 4, to: habbanya-sietch}
    - until: {turn: 2, phase: bidding, faction: bene-gesserit}
    - bene-gesserit bid: 4
    - until: revival
    - expect:
        emperor: {spice: 10}
