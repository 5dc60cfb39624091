title: Richese may give two cards in a turn, its cache Karama among them, in any phase
cites:
  - richese.alliance.gift: choam-richese p6
start:
  game: basic
  factions: {richese: 8, harkonnen: 11, emperor: 14}
  deal:
    hands: {richese: [kulon], harkonnen: [shield, lasgun]}
    treachery: [snooper, any, hajr]
    spice: [red-chasm, shai-hulud]
steps:
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: karama, method: silent}
  - until: {prompt: unsold}
  - richese unsold: keep
  - until: {prompt: bid, faction: harkonnen}
  - harkonnen bid: 1
  - until: {turn: 2, prompt: nexus}
  - richese ally: harkonnen
  - harkonnen ally: richese
  - until: {prompt: cache-auction}
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - until: {prompt: unsold}
  - richese unsold: keep
branches:
  in revival and collection:
    - until: {prompt: revival}
    - richese give-card: karama
    - until: collection
    - richese give-card: stone-burner
    - until: {turn: 3, prompt: charity}
    - expect:
        harkonnen: {hand: [shield, lasgun, snooper, hajr, karama, stone-burner], spice: 9}
        richese: {hand: [kulon]}
  in the mentat pause and the spice blow:
    - until: mentat
    - richese give-card: karama
    - until: {turn: 3, phase: spice-blow}
    - richese give-card: stone-burner
    - until: {turn: 3, prompt: charity}
    - expect:
        harkonnen: {hand: [shield, lasgun, snooper, hajr, karama, stone-burner]}
        richese: {hand: [kulon]}
