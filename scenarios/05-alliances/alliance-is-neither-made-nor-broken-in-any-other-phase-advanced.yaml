title: An alliance is neither made nor broken in any other phase, even in a turn that had a Nexus (Advanced)
cites:
  - alliance.only-at-nexus: rulebook p12
from: ../openings/atreides-and-harkonnen-are-allies-advanced.yaml
steps:
  - until: bidding
  - harkonnen break-alliance:
    refused: alliance.only-at-nexus
  - emperor ally: guild
    refused: alliance.only-at-nexus
  - until: revival
  - harkonnen break-alliance:
    refused: alliance.only-at-nexus
  - emperor ally: guild
    refused: alliance.only-at-nexus
  - until: battle
  - harkonnen break-alliance:
    refused: alliance.only-at-nexus
  - emperor ally: guild
    refused: alliance.only-at-nexus
  - until: collection
  - harkonnen break-alliance:
    refused: alliance.only-at-nexus
  - emperor ally: guild
    refused: alliance.only-at-nexus
  - until: mentat
  - harkonnen break-alliance:
    refused: alliance.only-at-nexus
  - emperor ally: guild
    refused: alliance.only-at-nexus
