title: Any ally shares the Fremen victory, but spoils it like anyone from a sietch
cites:
  - fremen.ally.victory: rulebook p16
  - fremen.special-victory: rulebook p16
start:
  game: [basic, advanced]
  factions: {fremen: 8, atreides: 11, guild: 14, bene-gesserit: 17}
  turns: 2
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
branches:
  an ally with a stronghold:
    - fremen ally: atreides
    - atreides ally: fremen
    - guild ally: bene-gesserit
    - bene-gesserit ally: guild
    - until: game-over
    - expect:
        public: {winners: [fremen, atreides], victory: fremen}
  the Guild:
    - fremen ally: guild
    - guild ally: fremen
    - until: game-over
    - expect:
        public: {winners: [fremen, guild], victory: fremen}
  the Bene Gesserit:
    - fremen ally: bene-gesserit
    - bene-gesserit ally: fremen
    - until: game-over
    - expect:
        public: {winners: [fremen, bene-gesserit], victory: fremen}
  the ally in Habbanya Sietch:
    - fremen ally: atreides
    - atreides ally: fremen
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [guild]}
  the ally in Tuek's Sietch:
    - fremen ally: atreides
    - atreides ally: fremen
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: tueks-sietch}
    - until: {phase: shipment, faction: guild}
    - guild move: {forces: 5, from: tueks-sietch, to: pasty-mesa@5}
    - until: game-over
    - expect:
        public: {winners: [guild]}
