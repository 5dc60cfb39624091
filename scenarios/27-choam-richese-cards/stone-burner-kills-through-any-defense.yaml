title: Stone Burner kills both leaders through a Shield or a Snooper, and the winner is paid for both, whoever played it
cites:
  - stone-burner.choice
  - stone-burner.losses
from: ../openings/richese-sells-stone-burner-to-the-emperor.yaml
branches:
  its player wins behind a shield:
    - emperor plan: {leader: bashar, weapon: stone-burner, defense: shield}
    - guild plan: {leader: staban-tuek, dial: 2, defense: snooper}
    - emperor stone-burner: kill  # 4 undialed against 3
    - expect:
        emperor: {battle.winner: emperor, dead-leaders: [bashar], spice: 14}  # 7 + 2 + 5
        guild: {dead-leaders: [staban-tuek]}
  its player loses:
    - emperor plan: {leader: bashar, weapon: stone-burner, defense: shield}
    - guild plan: {leader: staban-tuek}
    - emperor stone-burner: kill  # 4 undialed against 5
    - expect:
        guild: {battle.winner: guild, dead-leaders: [staban-tuek], spice: 14}
        emperor: {dead-leaders: [bashar], spice: 7}
