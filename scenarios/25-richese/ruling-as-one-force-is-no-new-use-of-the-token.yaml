title: Under as-one-force a token that is cross-shipped is no No-Field shipment, and is paid for as one force
cites:
  - richese.no-field.counts-as-one: revised-2.3 p34
  - guild.ally.shipping: rulebook p19
start:
  game: advanced
  factions: {richese: 8, guild: 11, emperor: 14, bene-gesserit: 17}
  rulings: {no-field-cross-shipment: as-one-force, no-field-second-token: automatic-reveal}
  deal:
    hands: {emperor: [karama], guild: [karama]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {no-field: 3, to: habbanya-sietch}  # Richese has 4 spice left, and the Guild 6
  - until: {turn: 2, prompt: nexus}
  - richese ally: guild
  - guild ally: richese
  - until: {phase: shipment, faction: richese}
branches:
  it stays face down and the guild is paid:
    - richese ship: {no-field: 3, from: habbanya-sietch, to: old-gap@10}
    - expect:
        richese: {no-field: {at: old-gap@10, value: 3}, reserves: 20, spice: 3}
        guild: {spice: 8, factions.richese.no-field.value: hidden}  # 6 + 1 for Tuek's Sietch + 1
  no karama stops it as a token:
    - richese ship: {no-field: 3, from: habbanya-sietch, to: old-gap@10}
    - emperor karama: {cancel: richese-no-field}
      refused: [karama.cancel, richese.karama.no-field]
  the half price is cancelled:
    - richese ship: {no-field: 3, from: habbanya-sietch, to: old-gap@10}
    - emperor karama: {cancel: half-price}
    - richese ship: {no-field: 3, from: habbanya-sietch, to: old-gap@10}
    - expect:
        richese: {no-field.at: old-gap@10, spice: 2}
  no advisor goes with it:
    - richese ship: {no-field: 3, from: habbanya-sietch, to: old-gap@10}
    - bene-gesserit accompany: polar-sink
      refused: bene-gesserit.spiritual-advisor
  it cannot change its number:
    - richese ship: {no-field: 5, from: habbanya-sietch, to: old-gap@10}
      refused: [richese.no-field.counts-as-one, richese.no-field.ship]
  it may then move:
    - richese ship: {no-field: 3, from: habbanya-sietch, to: old-gap@10}
    - richese move: {no-field: true, from: old-gap, to: arrakeen}
    - expect:
        richese: {no-field: {at: arrakeen@10, value: 3}}
