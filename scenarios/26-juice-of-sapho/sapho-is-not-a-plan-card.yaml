title: The card fills neither place of a Battle Plan
cites:
  - juice-of-sapho.not-a-plan-card
from: ../openings/sapho-holder-defends-against-the-fremen.yaml
steps:
  - fremen fight: {in: sietch-tabr, against: emperor}
  - emperor plan: {leader: bashar, weapon: juice-of-sapho}
    refused: juice-of-sapho.not-a-plan-card
  - emperor plan: {leader: bashar, defense: juice-of-sapho}
    refused: juice-of-sapho.not-a-plan-card
