phom: 1
lesson: tonight-bound
title: {vi: "Quân bị trói", en: "Bound cards"}
learnt:
  vi: "Mỗi cây ăn phải giữ một phỏm riêng."
  en: "Each eaten card keeps a phỏm of its own."
earlier_questions: [two-queens, what-may-go, long-run, two-ways, which-ca, longer-run]
steps:
  - id: bound-scene
    teaches: [troi]
    play:
      only_script: true
      begin_after: 2
      learner: 1
      hands:
        - 2s 4d 4c 5c 7h 7s 10d Jd Qd Ks
        - 2c 3c 5d 6h 8d Js Qh Qs Kc
        - Ah 2d 5h 6s 6c 9h 10h 10s Kh
      stock: 7d 3s Ac Jc Qc 8h Kd 8s 10c 7c 8c
      moves:
        - discard Qd
        - eat
        - move: discard Kc
          say:
            vi: "Bạn vừa ăn Q♦, nên phải giữ phỏm cho nó. Q♥ và Q♠ thành quân bị trói: cả ba cây Q đều không được đánh đi. Đánh K♣."
            en: "You have eaten Q♦, so you must keep its phỏm. Q♥ and Q♠ are bound (quân bị trói): like the eaten card, they may not be discarded. Discard K♣."
        - draw
        - discard Kh
        - draw
        - discard Ks
        - move: draw
          say:
            vi: "J♠ Q♠ trông như ăn được K♠. Nhưng Q♠ bị trói, mà mỗi cây ăn cần một phỏm riêng. Bốc thôi."
            en: "J♠ Q♠ seems to fit K♠. But Q♠ is bound, and each eaten card needs a phỏm of its own. Draw."
    then:
      vi: "Ăn hai cây là phải có hai phỏm, không chung cây nào. Ở bàn thật, ăn mà không có phỏm thường bị phạt, phải trả chip cho từng nhà."
      en: "Two eaten cards need two phỏm, with no card shared. At a real table, an eat with no phỏm to show often means paying each of the others."

  - id: what-is-bound
    say:
      vi: "Bạn đã ăn 4♣."
      en: "You have eaten 4♣."
    ask: bound
    hand: 3c 4c 5c 9h 9d 9s Kd
    eaten: 4c
    expect: 3c 5c
    then:
      vi: "Phỏm 9 không có cây ăn nên không bị trói."
      en: "The nines hold no eaten card, so they are free."
