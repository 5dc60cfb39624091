title: Stone Burner's choice and the count of undialed forces are not made while a plan is still to come
cites:
  - stone-burner.choice
  - stone-burner.undialed-wins
from: ../openings/richese-sells-stone-burner-to-the-emperor.yaml
steps:
  - emperor plan: {leader: bashar, dial: 1, weapon: stone-burner}
  - emperor stone-burner: kill
    refused: stone-burner.choice
  - emperor undialed: 3
    refused: stone-burner.undialed-wins
