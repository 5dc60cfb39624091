title: Richese cannot hand its ally the Richese card that it has disclosed
cites:
  - atreides.prescience: rulebook p17
start:
  game: basic
  factions: {richese: 8, atreides: 11, emperor: 14}
  deal:
    hands: {richese: [shield], emperor: [kulon]}
    spice: [broken-land, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - richese bid: 1
  - until: {turn: 2, prompt: nexus}
  - richese ally: emperor
  - emperor ally: richese
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 2, to: arrakeen}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: arrakeen, against: atreides}
  - atreides prescience: weapon
branches:
  it disclosed the card:
    - richese disclose: stone-burner
    - richese give-card: stone-burner
      refused: atreides.prescience
  it disclosed no weapon:
    - richese disclose: none
    - richese give-card: stone-burner
    - expect:
        emperor: {hand: [kulon, stone-burner]}
