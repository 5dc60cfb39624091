title: The search cannot take a Nullentropy Box
cites:
  - nullentropy-box.not-itself: choam-richese p11
from: ../openings/richese-sells-the-nullentropy-box-to-the-atreides.yaml
steps:
  - atreides nullentropy-box
  - atreides take-card: nullentropy-box
    refused: nullentropy-box.not-itself
