title: Only the Tleilaxu raise a limit, only in Revival, and only for another faction that has not finished
cites:
  - tleilaxu.limit.raise: ix-tleilaxu p7
from: ../openings/tleilaxu-and-three-rivals-have-dead.yaml
branches:
  before Revival:
    - until: {prompt: bid}
    - tleilaxu raise-limit: atreides
      refused: tleilaxu.limit.raise
  after Revival:
    - until: {phase: shipment, faction: tleilaxu}
    - tleilaxu raise-limit: atreides
      refused: tleilaxu.limit.raise
  by another faction:
    - until: {phase: revival, faction: atreides}
    - emperor raise-limit: atreides
      refused: tleilaxu.limit.raise
  for themselves:
    - until: {phase: revival, faction: tleilaxu}
    - tleilaxu raise-limit: tleilaxu
      refused: tleilaxu.limit.raise
  for a faction that is done:
    - until: {phase: revival, faction: atreides}
    - atreides done
    - tleilaxu raise-limit: atreides
      refused: tleilaxu.limit.raise
