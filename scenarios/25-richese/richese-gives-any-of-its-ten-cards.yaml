title: Richese can give any of its cards, two in one turn, and in its ally's battle before the plans
cites:
  - richese.alliance.gift: choam-richese p6
start:
  game: [basic, advanced]
  factions: {richese: 8, emperor: 11, atreides: 14}
  deal:
    hands: {richese: [kulon], emperor: [shield]}
    spice: [red-chasm, shai-hulud, sihaya-ridge, shai-hulud]
branches:
  distrans and juice-of-sapho:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: distrans, method: silent}
    - richese bid: 1
    - until: {turn: 2, prompt: nexus}
    - richese ally: emperor
    - emperor ally: richese
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: juice-of-sapho, method: silent}
    - richese bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - richese give-card: distrans
    - richese give-card: juice-of-sapho
    - until: {prompt: plan}
    - expect:
        emperor: {hand: [shield, distrans, juice-of-sapho]}
        richese: {hand: [kulon]}
  karama and mirror-weapon:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: karama, method: silent}
    - richese bid: 1
    - until: {turn: 2, prompt: nexus}
    - richese ally: emperor
    - emperor ally: richese
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: mirror-weapon, method: silent}
    - richese bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - richese give-card: karama
    - richese give-card: mirror-weapon
    - until: {prompt: plan}
    - expect:
        emperor: {hand: [shield, karama, mirror-weapon]}
        richese: {hand: [kulon]}
  nullentropy-box and ornithopter:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: nullentropy-box, method: silent}
    - richese bid: 1
    - until: {turn: 2, prompt: nexus}
    - richese ally: emperor
    - emperor ally: richese
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: ornithopter, method: silent}
    - richese bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - richese give-card: nullentropy-box
    - richese give-card: ornithopter
    - until: {prompt: plan}
    - expect:
        emperor: {hand: [shield, nullentropy-box, ornithopter]}
        richese: {hand: [kulon]}
  portable-snooper and residual-poison:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: portable-snooper, method: silent}
    - richese bid: 1
    - until: {turn: 2, prompt: nexus}
    - richese ally: emperor
    - emperor ally: richese
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: residual-poison, method: silent}
    - richese bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - richese give-card: portable-snooper
    - richese give-card: residual-poison
    - until: {prompt: plan}
    - expect:
        emperor: {hand: [shield, portable-snooper, residual-poison]}
        richese: {hand: [kulon]}
  semuta-drug and stone-burner:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: semuta-drug, method: silent}
    - richese bid: 1
    - until: {turn: 2, prompt: nexus}
    - richese ally: emperor
    - emperor ally: richese
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: stone-burner, method: silent}
    - richese bid: 1
    - until: {phase: shipment, faction: emperor}
    - emperor ship: {forces: 1, to: arrakeen}
    - until: {phase: battle, faction: emperor}
    - emperor fight: {in: arrakeen, against: atreides}
    - richese give-card: semuta-drug
    - richese give-card: stone-burner
    - until: {prompt: plan}
    - expect:
        emperor: {hand: [shield, semuta-drug, stone-burner]}
        richese: {hand: [kulon]}
