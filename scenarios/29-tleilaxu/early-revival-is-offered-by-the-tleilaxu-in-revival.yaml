title: Only the Tleilaxu name a price, only in Revival, and only for a dead leader of another faction that has not finished
cites:
  - tleilaxu.early-revival: ix-tleilaxu p7
from: ../openings/tleilaxu-and-three-rivals-have-dead.yaml
branches:
  before Revival:
    - until: {prompt: bid}
    - tleilaxu offer-revival: {leader: thufir-hawat, spice: 1}
      refused: tleilaxu.early-revival
  after Revival:
    - until: {phase: shipment, faction: tleilaxu}
    - tleilaxu offer-revival: {leader: thufir-hawat, spice: 1}
      refused: tleilaxu.early-revival
  by another faction:
    - until: {phase: revival, faction: atreides}
    - emperor offer-revival: {leader: thufir-hawat, spice: 1}
      refused: tleilaxu.early-revival
  for a living leader:
    - until: {phase: revival, faction: atreides}
    - tleilaxu offer-revival: {leader: lady-jessica, spice: 1}
      refused: tleilaxu.early-revival
  for their own leader:
    - until: {phase: revival, faction: tleilaxu}
    - tleilaxu offer-revival: {leader: master-zaaf, spice: 0}
      refused: tleilaxu.early-revival
  for a faction that is done:
    - until: {phase: revival, faction: atreides}
    - atreides done
    - tleilaxu offer-revival: {leader: thufir-hawat, spice: 1}
      refused: tleilaxu.early-revival
