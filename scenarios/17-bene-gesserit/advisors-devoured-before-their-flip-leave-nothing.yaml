title: Lone advisors that a worm devours before their change is settled neither become fighters nor leave a hold behind
cites:
  - bene-gesserit.advisors.vulnerable: rulebook p18
start:
  game: advanced
  factions: {fremen: 8, bene-gesserit: 11, emperor: 14}
  deal:
    hands: {fremen: [karama], emperor: [karama]}
    spice: [red-chasm, the-great-flat, shai-hulud, old-gap, shai-hulud, hagga-basin]
steps:
  - until: forces
  - fremen place: {sietch-tabr: 10}
  - bene-gesserit place: {the-great-flat: 1}
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: the-great-flat}
  - bene-gesserit become-advisors
  - until: {turn: 2, prompt: nexus}
  - fremen ally: bene-gesserit
  - bene-gesserit ally: fremen
  - fremen done
  - bene-gesserit done
  - emperor done
  - until: {prompt: nexus}  # pile B's worm has spared the ally
  - until: {prompt: ride}
  - fremen ride: {forces: 3, from: the-great-flat, to: basin}
  - until: {prompt: cancel-advisor-flip}
  - fremen permit: {worm-protection: false}
  - fremen special-karama: {worm: the-great-flat}
branches:
  nobody objects:
    - until: {prompt: nexus}
      without: [bene-gesserit.advisors.alone]
    - expect:
        public: {board.the-great-flat.bene-gesserit: 0, factions.bene-gesserit.tanks: 1}
  a Karama finds nothing to hold:
    - emperor karama: {cancel: advisor-flip}
      without: [bene-gesserit.advisors.alone.other-causes]
    - until: {prompt: nexus}
    - until: {phase: shipment, faction: bene-gesserit}
      without: [bene-gesserit.advisors.held.lasts]
    - bene-gesserit ship: {forces: 1, to: the-great-flat}
    - expect:
        public: {board.the-great-flat.bene-gesserit: 1, factions.bene-gesserit.tanks: 1}
