title: The spice paid for each killed Richese leader is its printed strength
cites:
  - richese.leaders: choam-richese p3
start:
  game: [basic, advanced]
  factions: {richese: 8, atreides: 11}
  deal:
    hands: {atreides: [crysknife]}
steps:
  - until: {phase: shipment, faction: richese}
  - richese ship: {forces: 1, to: arrakeen}
  - until: {phase: battle, faction: richese}
  - richese fight: {in: arrakeen, against: atreides}
  - atreides plan: {leader: thufir-hawat, weapon: crysknife}
branches:
  ein calimar:
    - richese plan: {leader: ein-calimar}
    - expect:
        atreides: {spice: 15}  # 10 + 5
  lady helena:
    - richese plan: {leader: lady-helena}
    - expect:
        atreides: {spice: 14}
  flinto kinnis:
    - richese plan: {leader: flinto-kinnis}
    - expect:
        atreides: {spice: 13}
  haloa rund:
    - richese plan: {leader: haloa-rund}
    - expect:
        atreides: {spice: 12}
  talis balt:
    - richese plan: {leader: talis-balt}
    - expect:
        atreides: {spice: 12}
