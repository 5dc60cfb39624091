title: Under the ruling added-with-choam Kull Wahad stops each special Karama power before any of it happens
cites:
  - choam.worthless.kull-wahad: choam-richese p7
  - choam.worthless.kull-wahad-card-kept
start:
  game: advanced
  factions: {choam: 8, atreides: 11, harkonnen: 14, richese: 17}
  rulings: {kull-wahad-availability: added-with-choam}
  deal:
    hands: {choam: [kull-wahad], atreides: [karama], harkonnen: [karama, lasgun], richese: [shield]}
branches:
  the harkonnen take nothing:
    - until: bidding
    - harkonnen special-karama: {take: 1, from: richese}
    - choam kull-wahad
    - expect:
        harkonnen: {hand: [karama, lasgun]}
        richese: {hand: [shield]}
  the harkonnen reach for kull wahad itself:
    - until: bidding
    - harkonnen special-karama: {take: 1, from: choam}
    - choam kull-wahad
    - expect:
        harkonnen: {hand: [karama, lasgun]}
        choam: {hand: []}
  the atreides see no plan:
    - until: {phase: shipment, faction: choam}
    - choam ship: {forces: 1, to: arrakeen}
    - until: {phase: battle, faction: choam}
    - choam fight: {in: arrakeen, against: atreides}
    - atreides special-karama: {see: choam}
    - choam kull-wahad
    - choam plan: {leader: lady-jalma}
    - expect:
        atreides: {hand: [karama], battle.plans.choam.leader: hidden}
  richese buys nothing:
    - until: bidding
    - richese cache-auction: first
    - richese offer: {card: karama, method: silent}
    - richese bid: 1
    - until: {phase: shipment, faction: choam}
    - richese special-karama: {buy: stone-burner}
    - choam kull-wahad
    - expect:
        richese: {hand: [shield, karama], spice: 4}
    - until: collection
    - richese special-karama: {buy: stone-burner}
    - expect:
        richese: {hand: [shield, stone-burner], spice: 1}
