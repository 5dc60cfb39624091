title: A paused Revival turn resumes with its free revival and its limit as they were
cites:
  - juice-of-sapho.own-turn-suspended
  - juice-of-sapho.revival: revised-2.3 p7
from: ../openings/sapho-holder-has-forces-to-revive.yaml
steps:
  - fremen done
  - richese done
  - emperor revive: {forces: 2}
  - emperor juice-of-sapho: {mode: last, scope: revival}
  - expect:
      public: {queue: {done: [fremen, richese], current: atreides, waiting: [emperor]}}
      emperor: {spice: 3, tanks: 2}  # one free, one at 2
  - atreides done
  - emperor revive: {forces: 2}
    refused: revival.force-limit
  - emperor revive: {forces: 1}
  - expect:
      emperor: {spice: 1, tanks: 1}
