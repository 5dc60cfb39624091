title: Under public a kept captive is known to all even while an executed one is secret
cites:
  - harkonnen.capture: rulebook p17
  - harkonnen.capture.execute: rulebook p17
start:
  game: advanced
  factions: {harkonnen: 8, guild: 11, emperor: 14}
  rulings: {captive-secrecy: public}
  deal:
    blind: [staban-tuek, esmar-tuek]
steps:
  - until: {phase: shipment, faction: harkonnen}
  - harkonnen ship: {forces: 4, to: tueks-sietch}
  - until: {phase: shipment, faction: guild}
  - guild ship: {forces: 1, to: carthag}
  - until: battle
  - harkonnen fight: {in: tueks-sietch, against: guild}
  - harkonnen plan: {leader: feyd-rautha}
  - guild plan: {leader: guild-rep}
  - harkonnen capture
branches:
  executed, then kept:
    - harkonnen captive: kill
    - harkonnen fight: {in: carthag, against: guild}
    - harkonnen plan: {leader: beast-rabban}
    - guild plan: {leader: soo-soo-sook}
    - harkonnen capture
    - harkonnen captive: keep
    - expect:
        emperor: {factions.harkonnen.captives: [esmar-tuek], factions.guild: {leaders: hidden, dead-leaders: hidden}}
  kept, then executed:
    - harkonnen captive: keep
    - harkonnen fight: {in: carthag, against: guild}
    - harkonnen plan: {leader: beast-rabban}
    - guild plan: {leader: soo-soo-sook}
    - harkonnen capture
    - harkonnen captive: kill
    - expect:
        emperor: {factions.harkonnen.captives: [staban-tuek], factions.guild: {leaders: hidden, dead-leaders: hidden}}
