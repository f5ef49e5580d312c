# By severity. Every effect up to a wound's own applies.
severities:
  - {name: a glancing blow, condition: reeling, meaning: It loses its next action.}
  - {name: a flesh wound, condition: flesh wound, meaning: "On an expedition, it may become infected."}
  - {name: a bleeding wound, condition: bleeding, meaning: "It loses 1 Grit a minute until bandaged, and passes out a minute after the last."}
  - {name: a crippling wound}
  - {name: a mortal wound, condition: dying, meaning: "It can only crawl. Each nomination brings the end a minute nearer."}
  - {name: death}

conditions:
  crippled arm: That arm holds nothing.
  crippled leg: Its Move is halved.
  passed out: It lies face-down until someone bandages it.

# By a weapon's damage, from 0 or less to 4 or more: how many d6 to roll, and which to keep.
damage:
  - {dice: 3, keep: worst}
  - {dice: 2, keep: worst}
  - {dice: 1, keep: best}
  - {dice: 2, keep: best}
  - {dice: 3, keep: best}
