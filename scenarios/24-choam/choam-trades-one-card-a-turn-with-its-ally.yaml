title: Once a turn, at the end of a phase, CHOAM and its ally swap one card each
cites:
  - choam.alliance.trade: choam-richese p8
start:
  game: basic
  factions: {choam: 8, atreides: 11, emperor: 14}
  deal:
    hands: {choam: [lasgun], atreides: [shield], emperor: [snooper]}
    spice: [red-chasm, shai-hulud]
steps:
  - until: {turn: 2, prompt: nexus}
  - choam ally: atreides
  - atreides ally: choam
  - until: {turn: 2, phase: charity, prompt: phase-end}
branches:
  the swap, and a second only next turn:
    - choam trade: lasgun
    - atreides trade: shield
    - expect:
        choam: {hand: [shield]}
        atreides: {hand: [lasgun]}
        emperor: {factions.atreides.hand: hidden, discards.size: 0}
    - until: {turn: 2, phase: revival, prompt: phase-end}
    - choam trade: shield
      refused: choam.alliance.trade
    - until: {turn: 3, phase: storm, prompt: phase-end}
    - choam trade: shield
    - atreides trade: lasgun
    - expect:
        choam: {hand: [lasgun]}
        atreides: {hand: [shield]}
  no gift:
    - choam trade: lasgun
    - until: bidding
    - expect:
        choam: {hand: [lasgun]}
        atreides: {hand: [shield]}
  not with a stranger:
    - choam trade: lasgun
    - emperor trade: snooper
      refused: choam.alliance.trade
  not a card that choam lacks:
    - choam trade: snooper
      refused: choam.alliance.trade
  not a card that the ally lacks:
    - choam trade: lasgun
    - atreides trade: snooper
      refused: choam.alliance.trade
  an offer stands, and is not made again and again:
    - choam trade: lasgun
    - choam trade: lasgun
      refused: choam.alliance.trade
    - atreides trade: shield
    - expect:
        choam: {hand: [shield]}
