title: The Emperor is paid in full by an ally, and for both shares of another alliance's card
cites:
  - emperor.card-payments: rulebook p19
start:
  game: [basic, advanced]
  factions: {emperor: 8, fremen: 11, bene-gesserit: 14, guild: 17}
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
branches:
  the Emperor's ally:
    - emperor ally: bene-gesserit
    - bene-gesserit ally: emperor
    - until: {phase: bidding, faction: bene-gesserit}
    - bene-gesserit bid: 5
    - until: revival
    - expect:
        emperor: {spice: 15}
        bene-gesserit: {spice: 0}
  another alliance:
    - fremen ally: bene-gesserit
    - bene-gesserit ally: fremen
    - until: {phase: bidding, faction: fremen}
    - bene-gesserit permit: {spice: 4}
    - fremen bid: {spice: 6, ally: 4}
    - until: revival
    - expect:
        emperor: {spice: 16}
        fremen: {spice: 1}
        bene-gesserit: {spice: 1}
  the Emperor buys while allied:
    - emperor ally: bene-gesserit
    - bene-gesserit ally: emperor
    - until: {phase: bidding, faction: emperor}
    - emperor bid: 4
    - until: revival
    - expect:
        emperor: {spice: 6}
        bene-gesserit: {spice: 5}
