title: Under as-one-force Richese allied to the Guild cross-ships its token, face down and alone, at the price of one force
cites:
  - richese.no-field.counts-as-one: revised-2.3 p34
  - guild.ally.shipping: rulebook p19
start:
  game: basic
  factions: {richese: 8, guild: 11, emperor: 14}
  rulings: {no-field-cross-shipment: as-one-force}
  deal:
    hands: {emperor: [karama]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: habbanya-sietch}
  - until: {turn: 2, prompt: nexus}
branches:
  to another territory:
    - richese ally: guild
    - guild ally: richese
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, from: habbanya-sietch, to: old-gap@10}
    - expect:
        richese: {no-field: {at: old-gap@10, value: 3}, reserves: 20, spice: 3}  # 5 - 1 - 1
        public: {factions.richese.no-field.value: hidden}
    - richese ship: {forces: 1, to: carthag}
      refused: shipment.one
  only from where it lies, and not to reserves:
    - richese ally: guild
    - guild ally: richese
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, from: carthag, to: old-gap@10}
      refused: richese.no-field.counts-as-one
    - richese ship: {no-field: 3, forces: 1, from: habbanya-sietch, to: old-gap@10}
      refused: richese.no-field.ship
    - richese ship: {no-field: 3, from: habbanya-sietch, to: reserves}
      refused: [guild.ally.shipping, richese.no-field.one-on-planet]
  a Karama stops it as a cross-shipment:
    - richese ally: guild
    - guild ally: richese
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, from: habbanya-sietch, to: old-gap@10}
    - emperor karama: {cancel: special-shipment}
    - expect:
        richese: {no-field.at: habbanya-sietch@17, spice: 4}
  not without the Guild:
    - until: {phase: shipment, faction: richese}
    - richese ship: {no-field: 3, from: habbanya-sietch, to: old-gap@10}
      refused: [shipment.one-way, richese.no-field.one-on-planet]
