title: The Tleilaxu earn their spice from an ally's revivals, and its Karama works against them like any other
cites:
  - tleilaxu.income.ghola-card: ix-tleilaxu p7
  - tleilaxu.income.free-revival: ix-tleilaxu p7
  - tleilaxu.karama.income: ix-tleilaxu p12
  - tleilaxu.karama.payment: ix-tleilaxu p12
  - tleilaxu.karama.limit: ix-tleilaxu p12
  - tleilaxu.karama.early-revival: ix-tleilaxu p12
  - tleilaxu.karama.price: ix-tleilaxu p12
from: ../openings/tleilaxu-and-three-rivals-with-dead-meet-in-a-nexus.yaml
deal:
  hands: {harkonnen: [karama, tleilaxu-ghola]}
steps:
  - tleilaxu ally: harkonnen
  - harkonnen ally: tleilaxu
  - until: {phase: revival, faction: tleilaxu}
branches:
  its Tleilaxu Ghola pays them:
    - harkonnen tleilaxu-ghola: {forces: 2}
    - skip: cancel-tleilaxu-income
    - expect:
        tleilaxu: {spice: 16}
  its free revival pays them:
    - until: {phase: revival, faction: harkonnen}
    - harkonnen revive: {forces: 2}
    - expect:
        tleilaxu: {spice: 16}
        harkonnen: {spice: 13}
  it denies them that spice:
    - until: {phase: revival, faction: harkonnen}
    - harkonnen revive: {forces: 2}
    - harkonnen karama: {cancel: tleilaxu-income}
    - expect:
        tleilaxu: {spice: 15}
  it sends its half price to the bank:
    - until: {phase: revival, faction: harkonnen}
    - harkonnen revive: {forces: 3}
    - harkonnen karama: {cancel: tleilaxu-payment}
    - expect:
        tleilaxu: {spice: 16}
        harkonnen: {spice: 12}
  it holds them to three:
    - tleilaxu revive: {forces: 4}
    - harkonnen karama: {cancel: tleilaxu-limit}
    - expect:
        tleilaxu: {spice: 15, tanks: 5}
  it makes them pay in full:
    - tleilaxu revive: {forces: 3}
    - harkonnen karama: {cancel: tleilaxu-price}
    - tleilaxu revive: {forces: 3}
    - expect:
        tleilaxu: {spice: 14, tanks: 2}  # 15 - 2 + 1
  it stops their leader:
    - tleilaxu revive: {leader: master-zaaf}
    - harkonnen karama: {cancel: tleilaxu-early-revival}
    - expect:
        tleilaxu: {spice: 15, dead-leaders: [master-zaaf, blin]}
