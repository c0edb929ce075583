phom: 1
lesson: escape-mom
title: {vi: "Thoát móm", en: "Escaping móm"}
terms: [mom, ca, ca-chet]
learnt:
  vi: "Chưa có phỏm thì lo cửa chờ trước, điểm tính sau. Đến lượt hạ vẫn móm thì chỉ còn lo chốt sao cho khỏi bị ăn."
  en: "With no phỏm, outs come before points. If you are still móm on your laying turn, just throw the chốt that is hardest to eat."
steps:
  - id: idea
    say:
      vi: "Chưa có phỏm thì càng phải ăn và giữ cửa chờ. Đã móm thì không ai đếm điểm, nên lo cửa trước, lo điểm sau. Bài dưới đây có ba cạ, sáu cửa; riêng đôi K đã hai cửa."
      en: "With no phỏm, eating and outs matter all the more. A móm player's points are never counted, so outs come first. The three cạ below have six outs, and the heavy kings have two of those."
    show: {hand: Kh Kd 9s 10s 4c 5c 2d 7h Qc}

  - id: any-phom
    say:
      vi: "Lượt thứ ba rồi mà chưa có phỏm. Phỏm bé đến mấy cũng cứu được bạn."
      en: "Your third turn, and no phỏm yet. Even the smallest one would save you."
    ask: eat-or-draw
    record:
      hands:
        - As 5h 5c 7h 7d 7s 8s 8c 9h Kh
        - 2s 3h 4d 5s 6s 10d Jh Qs Qc
        - Ac 3d 3s 4c 6d 6c 7c Jc Ks
        - 3c 4s 5d 8d 9s 10c Js Qh Kc
      stock: 6h 9c 2h Ah 9d Kd Ad 10h 2d 2c 10s Jd Qd 4h 8h
      moves: [Kh, draw, Jh, draw, Ks, draw, Kc, draw, 9h, draw, 4d, draw, Kd, draw, Qh, draw, 10h, draw, 3h]
    expect: eat

  - id: ugly-but-laid
    say:
      vi: "Lan hạ được đúng một phỏm và ôm lại toàn cây to. Hoa thì móm."
      en: "Lan laid a single phỏm and is stuck with a heap of high cards. Hoa is móm."
    ask: pay
    seats: [{hand: Kh Qs Jd 9c 8d 10s}, {mom: true}, {hand: 2c 5d Ah}, {hand: 7h 9s 3c}]
    who: Lan
    expect: -2
    then:
      vi: "63 điểm mà chỉ mất 2 chip, còn Hoa mất 4 dù bài có nhẹ đến đâu."
      en: "63 points cost Lan 2 chips. Hoa pays 4, however light her hand was."

  - id: double-duty
    say:
      vi: "Cây nằm trong hai cạ thì rất quý. Ở đây 7♣ vừa đi với 7♠, vừa đi với 8♣."
      en: "A card that serves two cạ is precious. Here 7♣ goes with both 7♠ and 8♣."
    ask: completes
    hand: 7s Kd 2h 8c Jh 7c 4d Qs Ac
    cards: 7s 7c 8c
    seen: 7h 10c 6s Kh 9d
    expect: 7d 6c 9c
    then:
      vi: "Đánh 7♣ là mất cả ba cửa. Đánh 7♠ chỉ mất một."
      en: "Throw 7♣ and you lose all three outs. Throw 7♠ and you lose one."

  - id: keep-the-queens
    say:
      vi: "Lượt thứ hai, chưa có phỏm, mà trên tay là cả một đống điểm."
      en: "Your second turn, with no phỏm and a great many points in hand."
    ask: best-discard
    record:
      hands:
        - 2d 3d 5c 6s 6c 7h 8c 10d Jc Qs
        - 3h 3s 4d 5h 8h 10h Qc Ks Kc
        - Ad Ac 4h 7s 8d 9d 9c 10s Qh
        - As 2s 3c 6d 9h 9s 10c Jh Jd
      stock: 2c Qd 7c Ah Js 4c 4s Kd 2h 5d 5s 6h 7d Kh 8s
      moves: [7h, draw, 4d, draw, 10s, draw, 10c, draw, 10d, draw, 10h, draw]
    expect: 7s
    then:
      vi: "Đôi Q nặng 24 điểm, nhưng để chạy móm thì chẳng kém gì đôi A."
      en: "The queens weigh 24 points, but they save you from móm as well as the aces do."

  - id: hidden-spare
    say:
      vi: "Cây nào cũng có cạ. Hãy xem từng cạ còn chờ được gì."
      en: "Every card is in a cạ. See what each cạ can still wait for."
    ask: best-discard
    record:
      hands:
        - Ad 2s 4h 4c 5s 5c 6h Jh Ks Kc
        - 5d 6c 8d 8s 9c Jd Qh Qd Qc
        - Ah Ac 3s 7h 7d 7c 8c 10d Qs
        - 4d 4s 7s 9h 10h 10s 10c Js Jc
      stock: 3c 2d 2c As 2h 6d 3d 3h Kd 6s Kh 8h 5h 9d 9s
      moves: [6h, draw, 9c, eat, Qs, eat, 7s, draw, Jh, draw, Jd, draw, 7h, draw, 9h, draw, 6d, draw, 6c, draw, 7d,
        draw, 10h, draw]
    expect: 6s
    then:
      vi: "7♠ đã ra nên 5♠ 6♠ chỉ còn chờ 4♠, mà đôi 4 cũng chờ đúng cây đó."
      en: "With 7♠ gone, 5♠ 6♠ waits only for 4♠, and so do the 4s."

  - id: too-late
    say:
      vi: "Đến lượt hạ mà vẫn không có phỏm. Quen tay, bạn đã định rút K♣ ra đánh."
      en: "Your laying turn, and no phỏm came. Out of habit, your hand goes to K♣."
    ask: safest-chot
    record:
      hands:
        - Ac 2h 3c 4h 7c 8h 8s 9s 10h Qh
        - 3s 4d 5s 6c 7s 10c Jd Js Ks
        - 3d 4s 5c 7d 9h 10s Jh Qc Kc
        - Ah 4c 5h 7h 8d 10d Jc Qs Kh
      stock: 6s 8c Qd 2s 2d 6h 6d 5d 2c 9c 9d As 3h Ad Kd
      moves: [7c, draw, 10c, draw, 4s, draw, 4c, draw, 3c, draw, 6c, draw, 3d, draw, Ah, draw, Ac, draw, 4d, draw,
        8c, draw, 6d, draw, As, draw, lay 5s 6s 7s, 3s, draw]
    expect: Ad
    then:
      vi: "Đã móm thì bớt điểm chẳng để làm gì. Giờ chỉ lo sao đừng bị ăn chốt, mất thêm 4 chip."
      en: "Once you are móm, shedding points does nothing. All that is left is not to lose 4 more chips on the chốt."
