title: Who is paid is an open question only for the ally's cross-shipment and its share of the Guild's own
cites:
  - guild.cross-ship: rulebook p19
  - guild.ally.shipping: rulebook p19
  - alliance.fund-shipment-payee: faq-2020 p2
from: ../openings/four-factions-meet-in-a-nexus-basic.yaml
steps:
  - atreides ally: guild
  - guild ally: atreides
branches:
  the ally cross-ships:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 4, from: arrakeen, to: habbanya-sietch}
    - until: {prompt: shipment}  # the fare is paid
      applies: [guild.cross-ship, ally-cross-shipment-payee]
      without: [guild.ally.fremen-reserves]
    - expect:
        atreides: {spice: 8}  # half of 4
        guild: {spice: 7}
  the ally ships from reserves:
    - until: {phase: shipment, faction: atreides}
    - atreides ship: {forces: 4, to: habbanya-sietch}
    - until: {prompt: shipment}  # the fare is paid
      applies: [guild.ally.shipping]
      without: [ally-cross-shipment-payee]
    - expect:
        guild: {spice: 7}
  the Guild cross-ships at its own expense:
    - until: {phase: shipment, faction: guild}
    - guild ship: {forces: 4, from: tueks-sietch, to: habbanya-sietch}
    - until: {prompt: shipment}  # the fare is paid
      applies: [guild.cross-ship]
      without: [ally-cross-shipment-payee, guild-own-shipment-ally-share, no-field-ally-discount]
    - expect:
        guild: {spice: 3}
  the ally pays for the Guild:
    - until: {phase: shipment, faction: guild}
    - atreides permit: {spice: 2}
    - guild ship: {forces: 4, to: habbanya-sietch, ally: 2}
    - until: {prompt: shipment}  # the fare is paid
      applies: [guild-own-shipment-ally-share]
    - expect:
        atreides: {spice: 8}
        guild: {spice: 7}
