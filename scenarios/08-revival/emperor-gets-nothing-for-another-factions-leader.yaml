title: The price of another faction's leader does not go to the Emperor
cites:
  - revival.leader-cost: rulebook p9
from: ../openings/emperor-has-one-leader-left.yaml
steps:
  - until: {turn: 3, phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: sietch-tabr}
  - atreides move: {forces: 1, from: arrakeen, to: imperial-basin@10}
  - atreides done
  - harkonnen ship: {forces: 1, to: sietch-tabr}
  - harkonnen move: {forces: 1, from: carthag, to: imperial-basin@10}
  - until: {prompt: fight}
  - atreides fight: {in: sietch-tabr, against: harkonnen}
  - atreides plan: {leader: lady-jessica, weapon: crysknife}
  - harkonnen plan: {leader: feyd-rautha}
  - atreides fight: {in: imperial-basin, against: harkonnen}
  - atreides plan: {leader: gurney-halleck, weapon: crysknife}
  - harkonnen plan: {leader: beast-rabban}
  - until: {turn: 4, phase: shipment, faction: atreides}
  - atreides ship: {forces: 1, to: carthag}
  - atreides done
  - harkonnen ship: {forces: 1, to: sietch-tabr}
  - harkonnen move: {forces: 1, from: carthag, to: imperial-basin@10}
  - until: {prompt: fight}
  - atreides fight: {in: sietch-tabr, against: harkonnen}
  - atreides plan: {leader: lady-jessica, weapon: crysknife}
  - harkonnen plan: {leader: piter-de-vries}
  - atreides fight: {in: imperial-basin, against: harkonnen}
  - atreides plan: {leader: gurney-halleck, weapon: crysknife}
  - harkonnen plan: {leader: captain-iakin-nefud}
  - atreides fight: {in: carthag, against: harkonnen}
  - atreides plan: {leader: dr-wellington-yueh, weapon: crysknife}
  - harkonnen plan: {leader: umman-kudu, dial: 2}  # they hold Carthag, and lose their fifth leader
  - until: {turn: 5, phase: revival, faction: harkonnen}
  - harkonnen revive: {leader: feyd-rautha}
  - expect:
      harkonnen: {leaders: [feyd-rautha]}
      emperor: {spice: 6}  # as at the start of turn 3
