title: The Emperor's share of a bid that the ally cannot afford goes to the bank (Advanced)
cites:
  - emperor.ally.funded-bid-advanced: revised-2.3 p13
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, guild: 14}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - emperor ally: fremen
  - fremen ally: emperor
  - until: {phase: bidding, faction: fremen}
  - emperor permit: {spice: 10}
branches:
  the share is left out:
    - fremen bid: 7
    - until: revival
    # The Fremen pay 3 and the Emperor 4.
    - expect:
        fremen: {spice: 0, hand-size: 2}
        emperor: {spice: 9}
  the Emperor's whole purse:
    - fremen bid: 13
    - until: revival
    - expect:
        fremen: {spice: 0}
        emperor: {spice: 3}
  on two cards:
    - fremen bid: {spice: 2, ally: 1}
    - until: {phase: bidding, faction: fremen}
    - fremen bid: {spice: 3, ally: 2}
    - until: revival
    - expect:
        fremen: {spice: 1, hand-size: 3}
        emperor: {spice: 9}
  an offer that is not drawn on:
    - fremen bid: 2
    - until: revival
    - expect:
        fremen: {spice: 1}
        emperor: {spice: 12}
