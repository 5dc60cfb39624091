title: A card offered for the swap cannot be changed, and the offer ends with the phase
cites:
  - choam.alliance.trade: choam-richese p8
start:
  game: basic
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [lasgun], atreides: [shield]}
    treachery: [hajr]
    spice: [red-chasm, shai-hulud]
steps:
  - until: {prompt: bid, faction: choam}
  - choam bid: 1
  - until: {turn: 2, prompt: nexus}
  - choam ally: atreides
  - atreides ally: choam
  - until: {turn: 2, phase: charity, prompt: phase-end}
  - choam trade: lasgun
  - choam trade: hajr
    refused: choam.alliance.trade
    applies: trade-offer-change
branches:
  it is answered:
    - atreides trade: shield
    - expect:
        atreides: {hand: [lasgun]}
  another is made in a later phase:
    - until: {turn: 2, phase: revival, prompt: phase-end}
    - choam trade: hajr
    - atreides trade: shield
    - expect:
        atreides: {hand: [hajr]}
