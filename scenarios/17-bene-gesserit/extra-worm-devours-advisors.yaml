title: An additional worm that the Fremen place devours advisors
cites:
  - bene-gesserit.advisors.vulnerable: rulebook p18
  - fremen.extra-worms: rulebook p16
start:
  game: advanced
  factions: {fremen: 8, emperor: 11, bene-gesserit: 14}
  deal:
    spice: [broken-land, hagga-basin, shai-hulud, shai-hulud]
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: the-great-flat}
  - bene-gesserit accompany: the-great-flat
branches:
  beside a host who dies too:
    - until: {turn: 2, prompt: send-worm}
    - fremen send-worm: the-great-flat
    - expect:
        public: {factions.bene-gesserit.tanks: 1, board.the-great-flat: {bene-gesserit: 0, emperor: 0}}
  with the advisors who joined them:
    - until: {phase: shipment, faction: bene-gesserit}
    - bene-gesserit ship: {forces: 2, to: the-great-flat}
    - until: {turn: 2, prompt: send-worm}
    - fremen send-worm: the-great-flat
    - expect:
        public: {factions.bene-gesserit.tanks: 3, board.the-great-flat.bene-gesserit: 0}
