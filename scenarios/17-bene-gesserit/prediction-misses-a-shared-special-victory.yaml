title: The prediction misses a faction that shares a special victory
cites:
  - bene-gesserit.prediction.not-special: rulebook p18
start:
  game: [basic, advanced]
  factions: {emperor: 8, bene-gesserit: 11, fremen: 14, guild: 17}
  turns: 2
  deal:
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
branches:
  the Fremen's ally:
    - bene-gesserit predict: {faction: emperor, turn: 2}
    - until: {turn: 2, prompt: nexus}
    - emperor ally: fremen
    - fremen ally: emperor
    - until: game-over
    - expect:
        public: {winners: [emperor, fremen], victory: fremen}
  the Guild's ally:
    - bene-gesserit predict: {faction: emperor, turn: 2}
    - until: {turn: 2, prompt: nexus}
    - emperor ally: guild
    - guild ally: emperor
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [emperor, guild], victory: guild}
  their own ally the Guild:
    - bene-gesserit predict: {faction: guild, turn: 2}
    - until: {turn: 2, prompt: nexus}
    - bene-gesserit ally: guild
    - guild ally: bene-gesserit
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: habbanya-sietch}
    - until: game-over
    - expect:
        public: {winners: [bene-gesserit, guild], victory: guild}
