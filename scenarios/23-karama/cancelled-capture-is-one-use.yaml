title: A cancelled capture leaves the win and an earlier captive, and the next battle brings another
cites:
  - karama.cancel.capture: faq-2020 p7
start:
  game: advanced
  factions: {harkonnen: 8, guild: 11, atreides: 14, emperor: 17}
  deal:
    hands: {emperor: [karama], harkonnen: [crysknife, kulon]}
    blind: [lady-jessica]
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 2, to: tueks-sietch}
  - harkonnen move: {forces: 2, from: carthag, to: arrakeen}
branches:
  before another battle:
    - until: battle
    - harkonnen fight: {in: tueks-sietch, against: guild}
    - harkonnen plan: {leader: beast-rabban, weapon: crysknife}
    - guild plan: {leader: staban-tuek}
    - harkonnen capture
    - emperor karama: {cancel: capture}
    - expect:
        harkonnen: {spice: 13, captives: []}
    - harkonnen fight: {in: arrakeen, against: atreides}
    - harkonnen plan: {leader: feyd-rautha}
    - atreides plan: {leader: dr-wellington-yueh}
    - harkonnen capture
    - harkonnen captive: keep
    - expect:
        harkonnen: {captives: [lady-jessica]}
  after another battle:
    - until: battle
    - harkonnen fight: {in: arrakeen, against: atreides}
    - harkonnen plan: {leader: feyd-rautha}
    - atreides plan: {leader: dr-wellington-yueh}
    - harkonnen capture
    - harkonnen captive: keep
    - harkonnen fight: {in: tueks-sietch, against: guild}
    - harkonnen plan: {leader: beast-rabban}
    - guild plan: {leader: guild-rep}
    - harkonnen capture
    - emperor karama: {cancel: capture}
    - expect:
        harkonnen: {captives: [lady-jessica]}
        guild: {leaders: [staban-tuek, esmar-tuek, master-bewt, soo-soo-sook, guild-rep]}
