title: Advisors earn nothing in Tuek's Sietch, cost the Guild nothing, and spoil no Fremen victory in Habbanya Sietch
cites:
  - bene-gesserit.advisors.no-control: rulebook p18
start:
  game: advanced
  factions: {fremen: 8, guild: 11, bene-gesserit: 14}
  turns: 2
steps:
  - until: forces
  - fremen place: {false-wall-west@17: 10}
branches:
  Tuek's Sietch:
    - bene-gesserit place: {tueks-sietch: 1}
    - until: mentat
    - expect:
        bene-gesserit: {spice: 5}
        guild: {spice: 6}
  Habbanya Sietch:
    - bene-gesserit place: {habbanya-sietch: 1}
    - until: {phase: shipment, faction: fremen}
    - fremen move: {forces: 2, from: false-wall-west@17, to: habbanya-sietch}
    - bene-gesserit become-advisors
    - until: {turn: 2, phase: game-over}
    - expect:
        public: {winners: [fremen], victory: fremen}
