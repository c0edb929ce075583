phom: 1
puzzles:
  - id: only-ca-is-bound
    themes: [troi]
    ask: bound
    hand: 6s Kh 4d 9c 5d Jc 6d 2h 9s Qs
    eaten: 5d
    expect: 4d 6d
    then:
      vi: "Cây ăn chỉ có đúng một cạ thì cả hai cây của cạ ấy phải nằm yên đến lúc hạ."
      en: "When an eaten card has just one cạ, both cards of that cạ have to stay put."

  - id: shared-card-is-bound
    themes: [troi]
    ask: bound
    hand: 8c Kd 5c 2s 7c Jh 6c 3h 10s Qd
    eaten: 6c
    expect: 7c
    then:
      vi: "Dây 5-6-7 hay 6-7-8 đều phải qua 7♣, nên chỉ cây chung ấy bị trói."
      en: "Both 5-6-7 and 6-7-8 pass through 7♣, so only that shared card is bound."

  - id: long-run-free-tail
    themes: [troi]
    ask: bound
    hand: 6s 3s Jd 7s 9h 4s Kc 5s 2d Qh
    eaten: 3s
    expect: 4s 5s
    then:
      vi: "Dây dài đến đâu thì cây ăn cũng chỉ cần hai cây đi cùng, phần đuôi không bị trói."
      en: "However long the run, the eaten card needs only two companions, and the tail stays free."

  - id: middle-of-five
    themes: [troi]
    ask: bound
    hand: Qd 3c 8d Jd 5s 10d Ah 9d 6h Kc
    eaten: 10d
    expect: none
    then:
      vi: "Cây ăn nằm chính giữa dây năm cây thì mất bên này vẫn còn bên kia."
      en: "An eaten card in the very middle of five can lose one side and still lean on the other."

  - id: ace-cannot-relieve-jack
    themes: [troi, phom]
    ask: bound
    hand: Ad 7c Qd 4s Kd 9h Jd 2c 7s 5h
    eaten: Kd
    expect: Jd Qd
    then:
      vi: "Q-K-A không phải phỏm, nên A♦ không thế chỗ cho J♦ được."
      en: "Q-K-A is no phỏm, so A♦ cannot stand in for J♦."

  - id: any-one-of-three-queens
    themes: [troi]
    ask: discardable
    hand: Qh 4c Qs 9d Qc 2s Qd 7h 5c Kh
    eaten: Qs
    expect: Qh Qc Qd 4c 9d 2s 7h 5c Kh
    then:
      vi: "Ba cây Q trên tay thì đánh cây nào cũng được, nhưng đánh một cây rồi là hai cây kia bị trói."
      en: "Any one of the three uneaten queens may go, but once it has gone the other two are bound."

  - id: natural-phom-is-not-bound
    themes: [troi]
    ask: discardable
    hand: 2h Jc 9s 3h Jd 6c 4h Js Kd 8d
    eaten: Jc
    expect: 2h 3h 4h 9s 6c Kd 8d
    then:
      vi: "Chỉ cây ăn mới trói được bài: phỏm tự nhiên như 2♥ 3♥ 4♥ thì luật vẫn cho xé."
      en: "Only an eaten card binds: the rules let you break up a natural phỏm such as 2♥ 3♥ 4♥."

  - id: two-eaten-sevens
    themes: [troi, an]
    ask: bound
    hand: 8s 7d Kc 7s 2d 7h 9s 7c Jh 4c
    eaten: 7s 7h
    expect: 7d 7c 8s 9s
    then:
      vi: "Hai cây ăn không được chung phỏm: 7♥ chỉ trông vào đôi 7 còn lại, nên 7♠ phải đi với 8♠ 9♠."
      en: "Two eaten cards cannot share a phỏm: 7♥ has only the other two sevens, so 7♠ must go with 8♠ 9♠."

  - id: six-run-two-eaten
    themes: [troi, an]
    ask: bound
    hand: 9h 4h Kc 6h 2s 8h 7h Jd 5h Qs
    eaten: 6h 7h
    expect: 4h 5h 8h 9h
    then:
      vi: "Dây sáu cây phải cắt đôi giữa hai cây ăn, thành 4-5-6 và 7-8-9, nên không thừa cây nào."
      en: "The run of six must be cut between its eaten cards, into 4-5-6 and 7-8-9, so it has no card to spare."

  - id: three-cas-for-two-eaten
    themes: [troi, xoay]
    ask: bound
    hand: 10d Jc 8h 10s 3d 10h Qc 9h 10c 5s
    eaten: 10h 10c
    expect: none
    then:
      vi: "Hai cây ăn mà có ba cạ: dây nào hỏng thì đôi 10♦ 10♠ thế vào, còn mất đôi ấy thì vẫn đủ hai dây."
      en: "Two eaten cards have three cạ here: 10♦ 10♠ can replace either run, and without that pair both runs remain."

  - id: two-eaten-want-one-ca
    themes: [troi, an]
    ask: bound
    hand: 5s 7d 4d Kh 8d 5c 6d Js 5d 2h
    eaten: 5d 8d
    expect: 6d 7d 5s 5c
    then:
      vi: "Cây ăn nào ít đường hơn thì xét trước: 8♦ giữ mất 6♦ 7♦, nên 5♦ phải đi ngang và 4♦ thành thừa."
      en: "Start with the eaten card that has fewer ways: 8♦ takes 6♦ 7♦, which leaves 5♦ to the fives and 4♦ spare."

  - id: binding-passes-along
    themes: [troi, xoay]
    ask: discardable
    hand: Js 9h 10s Jh 3c 9s Jd 9d Kc 5h
    eaten: 9s Jh
    expect: 10s 3c Kc 5h
    then:
      vi: "J♥ trói J♠, thế là 9♠ mất đường dọc và trói luôn đôi 9, còn 10♠ thì chẳng ai cần."
      en: "J♥ binds J♠, so 9♠ loses its run and binds the nines in turn, while nothing needs 10♠."

  - id: seven-run-two-eaten
    themes: [troi, an]
    ask: discardable
    hand: 7c 3c Qh 9c 5c Ad 8c 4c Js 6c
    eaten: 5c 8c
    expect: 3c 6c 9c Qh Ad Js
    then:
      vi: "Dây bảy cây này tách được nhiều kiểu, nhưng kiểu nào 5♣ cũng cần 4♣ và 8♣ cũng cần 7♣."
      en: "This run of seven splits in several ways, but in every one 5♣ needs 4♣ and 8♣ needs 7♣."
