title: An ally that revives no more than its own free number uses no Fremen help, so a Karama has nothing to cancel
cites:
  - fremen.ally.revival: rulebook p16
  - karama.cancel.fremen-ally-help
start:
  game: advanced
  factions: {fremen: 8, atreides: 11, emperor: 14}
  deal:
    hands: {emperor: [karama]}
    spice: [red-chasm, sihaya-ridge, shai-hulud, old-gap]
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides ship: {forces: 3, to: meridian@2}  # in the path of the next storm
  - until: {turn: 2, prompt: nexus}
  - fremen ally: atreides
  - atreides ally: fremen
  - until: {phase: revival, faction: atreides}
branches:
  its own two:
    - atreides revive: {forces: 2}
      without: [fremen.ally.revival]
    - emperor karama: {cancel: fremen-ally-help}
      refused: karama.cancel
    - expect:
        atreides: {tanks: 1}
  a third is the help:
    - atreides revive: {forces: 2}
    - atreides revive: {forces: 1}
    - skip: cancel-fremen-ally-help
      applies: [fremen.ally.revival]
    - expect:
        atreides: {tanks: 0}
  and that can be cancelled:
    - atreides revive: {forces: 2}
    - atreides revive: {forces: 1}
    - emperor karama: {cancel: fremen-ally-help}
    - expect:
        atreides: {tanks: 1}
