title: A faction has one offer at a time, for the leader named, and may let it lapse
cites:
  - tleilaxu.early-revival: ix-tleilaxu p7
from: ../openings/tleilaxu-see-the-emperor-down-to-one-leader.yaml
steps:
  - until: {phase: revival, faction: emperor}
  - tleilaxu offer-revival: {leader: burseg, spice: 1}
branches:
  it covers no other leader:
    - emperor revive: {leader: caid}
      refused: [tleilaxu.early-revival, revival.leader-eligibility]
  a new price replaces it:
    - tleilaxu offer-revival: {leader: burseg, spice: 4}
    - emperor revive: {leader: burseg}
    - expect:
        emperor: {spice: 2, leaders: [burseg, bashar], revival-offer: none}
        tleilaxu: {spice: 9}
  an offer for another leader replaces it:
    - tleilaxu offer-revival: {leader: caid, spice: 2}
    - expect: {emperor: {revival-offer: {leader: caid, spice: 2}}}
    - emperor revive: {leader: burseg}
      refused: [tleilaxu.early-revival, revival.leader-eligibility]
  it is turned down:
    - emperor done
    - expect:
        emperor: {spice: 6, leaders: [bashar], revival-offer: none}
        tleilaxu: {spice: 5}
    - until: {turn: 4, phase: revival, faction: emperor}
    - emperor revive: {leader: burseg}
      refused: [tleilaxu.early-revival, revival.leader-eligibility]
