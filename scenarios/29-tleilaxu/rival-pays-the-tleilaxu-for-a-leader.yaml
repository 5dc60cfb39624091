title: A leader revived under the usual rules costs its strength, which goes to the Tleilaxu
cites:
  - tleilaxu.revival.payments: ix-tleilaxu p7
from: ../openings/tleilaxu-see-the-emperor-lose-all-five-leaders.yaml
steps:
  - emperor revive: {leader: captain-aramsham}
  - expect:
      emperor: {spice: 0, leaders: [captain-aramsham]}
      tleilaxu: {spice: 10}  # 5 + 5, and no free revival was taken
