title: Under the ruling may-be-changed the ally may change its offer too, and neither may once it is answered
cites:
  - choam.alliance.trade: choam-richese p8
start:
  game: advanced
  factions: {choam: 8, harkonnen: 11, emperor: 14}
  rulings: {trade-offer-change: may-be-changed}
  deal:
    hands: {choam: [lasgun], harkonnen: [shield, hajr]}
    spice: [red-chasm, sihaya-ridge, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - choam ally: harkonnen
  - harkonnen ally: choam
  - until: {turn: 2, phase: charity, prompt: phase-end}
  - harkonnen trade: shield
  - harkonnen trade: shield
    refused: choam.alliance.trade
  - harkonnen trade: hajr
  - choam trade: lasgun
  - harkonnen trade: shield
    refused: choam.alliance.trade
  - expect:
      choam: {hand: [hajr]}
      harkonnen: {hand: [shield, lasgun]}
