title: The holder of the Nullentropy Box takes no discard without first paying for the search
cites:
  - nullentropy-box.search
from: ../openings/richese-sells-the-nullentropy-box-to-the-atreides.yaml
steps:
  - atreides take-card: kulon
    refused: nullentropy-box.search
