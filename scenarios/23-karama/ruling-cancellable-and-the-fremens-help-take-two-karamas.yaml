title: Under cancellable one Karama stops the Fremen's help with a revival, and a second the ally's own free revival
cites:
  - karama.cancel: faq-2020 p7
  - karama.cancel.fremen-ally-help
start:
  game: basic
  factions: {atreides: 8, fremen: 11, harkonnen: 14}
  rulings: {karama-unlisted-advantages: cancellable}
  deal:
    hands: {harkonnen: [karama, karama]}
    spice: [old-gap, shai-hulud]
steps:
  - until: {phase: shipment, faction: atreides}
  - atreides move: {forces: 5, from: arrakeen, to: old-gap@9}
  - until: {turn: 2, prompt: nexus}
  - atreides ally: fremen
  - fremen ally: atreides
  - until: {phase: revival, faction: atreides}
  - atreides revive: {forces: 3}
  - harkonnen karama: {cancel: fremen-ally-help}
  - atreides revive: {forces: 3}
  - harkonnen karama: {cancel: free-revival}
  - atreides revive: {forces: 3}
  - expect:
      atreides: {tanks: 2, spice: 4}
