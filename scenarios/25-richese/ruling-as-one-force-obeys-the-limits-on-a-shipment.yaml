title: Under as-one-force a token is not cross-shipped into or out of the storm, and intrudes as a force does
cites:
  - richese.no-field.counts-as-one: revised-2.3 p34
  - guild.ally.shipping: rulebook p19
start:
  game: advanced
  factions: {richese: 8, guild: 11, bene-gesserit: 14}
  rulings: {no-field-cross-shipment: as-one-force}
  deal:
    spice: [red-chasm, sihaya-ridge, shai-hulud]
    storm: [3]
steps:
  - until: forces
  - bene-gesserit place: {carthag: 1}
  - until: {phase: shipment, faction: richese}
branches:
  out of the storm:
    - richese ship: {no-field: 3, to: false-wall-south@4}
    - until: {turn: 2, prompt: nexus}
    - richese ally: guild
    - guild ally: richese
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, from: false-wall-south@4, to: arrakeen}
      refused: [shipment.not-into-storm, guild.cross-ship]
  into the storm:
    - richese ship: {no-field: 3, to: arrakeen}
    - until: {turn: 2, prompt: nexus}
    - richese ally: guild
    - guild ally: richese
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, from: arrakeen, to: false-wall-south@4}
      refused: [shipment.not-into-storm, guild.cross-ship]
  an intrusion:
    - richese ship: {no-field: 3, to: arrakeen}
    - until: {turn: 2, prompt: nexus}
    - richese ally: guild
    - guild ally: richese
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, from: arrakeen, to: carthag}
    - bene-gesserit become-advisors
    - expect:
        public: {board.carthag.bene-gesserit: {advisors: 1}, factions.richese.no-field.at: carthag@11}
