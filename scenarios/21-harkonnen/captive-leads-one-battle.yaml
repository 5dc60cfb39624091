title: A kept captive is secret until it leads one battle, and then goes home or to its owner's tanks
cites:
  - harkonnen.capture.use-once: rulebook p17
from: ../openings/harkonnen-hold-staban-tuek.yaml
deal:
  hands: {emperor: [crysknife]}
steps:
  - until: {phase: shipment, faction: emperor}
  - emperor ship: {forces: 2, to: tueks-sietch}  # 10 - 2 = 8 spice
  - until: {phase: battle, faction: harkonnen}
  - harkonnen fight: {in: tueks-sietch, against: emperor}
branches:
  it is secret until the plans are shown:
    - expect:
        emperor: {factions: {harkonnen.captives: hidden, guild.leaders: hidden}}
        guild: {leaders: [esmar-tuek, master-bewt, soo-soo-sook, guild-rep]}
  it wins:
    - harkonnen plan: {leader: staban-tuek}
    - emperor plan: {leader: captain-aramsham}  # a tie at 5
    - expect:
        harkonnen: {battle.winner: harkonnen, captives: []}
        public: {factions.guild.leaders: [staban-tuek, esmar-tuek, master-bewt, soo-soo-sook, guild-rep]}
  it loses:
    - harkonnen plan: {leader: staban-tuek}
    - emperor plan: {leader: hasimir-fenring}
    - expect:
        harkonnen: {battle.winner: emperor, captives: []}
        guild: {leaders: [staban-tuek, esmar-tuek, master-bewt, soo-soo-sook, guild-rep]}
  it dies:
    - harkonnen plan: {leader: staban-tuek}
    - emperor plan: {leader: bashar, weapon: crysknife}
    - expect:
        emperor: {spice: 13, factions: {guild.dead-leaders: [staban-tuek], harkonnen.dead-leaders: []}}
        harkonnen: {captives: []}
  it is not used:
    - harkonnen plan: {leader: feyd-rautha}
    - emperor plan: {leader: bashar}
    - expect:
        harkonnen: {captives: [staban-tuek]}
