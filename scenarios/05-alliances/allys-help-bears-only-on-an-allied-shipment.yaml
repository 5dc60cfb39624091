title: An ally's help bears on a shipment only if the shipper has an ally, and on its payment only if that ally pays
cites:
  - alliance.fund-shipment: rulebook p12
  - alliance.fund-shipment-payee: faq-2020 p2
  - shipment.cost: rulebook p9
from: ../openings/atreides-and-harkonnen-are-allies-basic.yaml
branches:
  the ally has offered too little:
    - until: {phase: shipment, faction: atreides}
    - harkonnen permit: {spice: 1}
    - atreides ship: {forces: 6, to: polar-sink}  # 12, against 10 + 1
      refused: shipment.cost
      applies: [alliance.fund-shipment]
  there is no ally to ask:
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 6, to: polar-sink}  # 12, against 10
      refused: shipment.cost
      without: [alliance.fund-shipment]
  the ally pays it all:
    - until: {phase: shipment, faction: atreides}
    - harkonnen permit: {spice: 2}
    - atreides ship: {forces: 1, to: polar-sink, ally: 2}
    - until: {prompt: shipment}  # the fare is paid
      applies: [alliance.fund-shipment, alliance.fund-shipment-payee]
      without: [guild-own-shipment-ally-share]
    - expect:
        atreides: {spice: 10}
        harkonnen: {spice: 8}
        guild: {spice: 7}
  the shipper pays it all:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 1, to: polar-sink}
    - until: {prompt: shipment}  # the fare is paid
      applies: [shipment.cost]
      without: [alliance.fund-shipment, alliance.fund-shipment-payee, players.absent-factions]
    - expect:
        atreides: {spice: 8}
        harkonnen: {spice: 10}
        guild: {spice: 7}
