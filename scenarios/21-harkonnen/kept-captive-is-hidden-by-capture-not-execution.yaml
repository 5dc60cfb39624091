title: While a captive lives, it is the capture that hides its owner's leaders from a third party, not an execution
cites:
  - harkonnen.capture: rulebook p17
from: ../openings/harkonnen-hold-staban-tuek.yaml
steps:
  - expect:
      emperor: {factions.guild: {leaders: hidden, dead-leaders: hidden}}
    applies: harkonnen.capture
    without: harkonnen.capture.execute
