title: Groups left alone together each get a window, in alphabetical order of territory, and a Karama holds just one
cites:
  - bene-gesserit.advisors.alone.several-groups: revised-2.3 p15
  - bene-gesserit.advisors.alone.other-causes: revised-2.3 p15
from: ../openings/storm-is-about-to-strand-three-advisor-groups.yaml
branches:
  nobody objects:
    - until: spice-blow
    - expect:
        public: {storm: 2, factions.emperor.tanks: 1, board.cielago-depression.bene-gesserit: 1, board.cielago-north.bene-gesserit: 1, board.cielago-south.bene-gesserit: 1}
  the first is held:
    - emperor karama: {cancel: advisor-flip}
    - expect:
        public: {storm: 2, factions.emperor.tanks: 1, board.cielago-depression.bene-gesserit: {advisors: 1}, board.cielago-north.bene-gesserit: 1, board.cielago-south.bene-gesserit: 1}
  the second is held:
    - skip: cancel-advisor-flip
    - emperor karama: {cancel: advisor-flip}
    - expect:
        public: {storm: 2, factions.emperor.tanks: 1, board.cielago-depression.bene-gesserit: 1, board.cielago-north.bene-gesserit: {advisors: 1}, board.cielago-south.bene-gesserit: 1}
  the third is held:
    - skip: cancel-advisor-flip
    - skip: cancel-advisor-flip
    - emperor karama: {cancel: advisor-flip}
    - expect:
        public: {storm: 2, factions.emperor.tanks: 1, board.cielago-depression.bene-gesserit: 1, board.cielago-north.bene-gesserit: 1, board.cielago-south.bene-gesserit: {advisors: 1}}
  the first two are held:
    - emperor karama: {cancel: advisor-flip}
    - atreides karama: {cancel: advisor-flip}
    - expect:
        public: {storm: 2, factions.emperor.tanks: 1, board.cielago-depression.bene-gesserit: {advisors: 1}, board.cielago-north.bene-gesserit: {advisors: 1}, board.cielago-south.bene-gesserit: 1}
  the first and the last are held:
    - emperor karama: {cancel: advisor-flip}
    - skip: cancel-advisor-flip
    - atreides karama: {cancel: advisor-flip}
    - expect:
        public: {storm: 2, factions.emperor.tanks: 1, board.cielago-depression.bene-gesserit: {advisors: 1}, board.cielago-north.bene-gesserit: 1, board.cielago-south.bene-gesserit: {advisors: 1}}
