title: Fremen allied to the Guild may pay its rate to bring reserves beyond their own range (Basic)
cites:
  - guild.ally.fremen-reserves: faq-2020 p5
start:
  game: basic
  factions: {fremen: 8, guild: 11, bene-gesserit: 14}
  deal:
    spice: [red-chasm, shai-hulud, old-gap]
steps:
  - until: {phase: shipment, faction: fremen}
  - fremen ship: {forces: 3, to: carthag}
    refused: fremen.shipment
  - until: {turn: 2, prompt: nexus}
  - fremen ally: guild
  - guild ally: fremen
  - until: {phase: shipment, faction: fremen}
branches:
  a stronghold:
    - fremen ship: {forces: 3, to: carthag}
    - bene-gesserit accompany: polar-sink
      refused: bene-gesserit.spiritual-advisor.triggers
    - expect:
        public: {board.carthag.fremen: 3}
        fremen: {spice: 1}
        guild: {spice: 7}  # half of 3 is 2
  sand, as many as they can pay for:
    - fremen ship: {forces: 4, to: basin}
      refused: [shipment.payee, shipment.cost, guild.ally.fremen-reserves]
    - fremen ship: {forces: 3, to: basin}
    - expect:
        public: {board.basin.fremen: 3}
        fremen: {spice: 0}
  their own range stays free:
    - fremen ship: {forces: 5, to: the-great-flat}
    - expect:
        public: {board.the-great-flat.fremen: 5}
        fremen: {spice: 3}
        guild: {spice: 5}
