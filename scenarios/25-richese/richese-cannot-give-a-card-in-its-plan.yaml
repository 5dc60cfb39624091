title: A card that Richese has committed to a battle plan cannot be given to its ally
cites:
  - richese.alliance.gift: choam-richese p6
start:
  game: basic
  factions: {richese: 8, atreides: 11, guild: 14}
  deal:
    spice: [red-chasm, shai-hulud]
steps:
  - until: bidding
  - richese cache-auction: first
  - richese offer: {card: stone-burner, method: silent}
  - richese pass
  - atreides pass
  - guild pass
  - richese unsold: keep
  - until: {turn: 2, prompt: nexus}
  - richese ally: atreides
  - atreides ally: richese
  - until: {turn: 2, phase: shipment, faction: richese}
  - richese ship: {forces: 2, to: tueks-sietch}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: tueks-sietch, against: guild}
branches:
  in the plan:
    - richese plan: {leader: lady-helena, weapon: stone-burner}
    - richese give-card: stone-burner
      refused: [richese.alliance.gift, battle.plan-secret]
  left in the hand:
    - richese plan: {leader: lady-helena}
    - richese give-card: stone-burner
    - expect:
        richese: {hand-size: 1}
        atreides: {hand-size: 2}
