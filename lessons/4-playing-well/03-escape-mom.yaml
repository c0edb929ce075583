phom: 1
lesson: escape-mom
title: {vi: "Thoát móm", en: "Escaping móm"}
terms: [mom, ca, ca-chet]
steps:
  - id: idea
    say:
      vi: "Lượt đầu chưa có phỏm thì chưa sao: năm ván như thế mới móm chừng một ván. Nhưng còn một lượt nữa là hạ mà vẫn chưa có phỏm thì dễ móm hơn là thoát. Đã móm thì không ai đếm điểm, nên khi chưa có phỏm, hãy lo cây chờ trước, lo điểm sau."
      en: "Having no phỏm on your first turn is no disaster: only about one such hand in five ends móm. With still none on the turn before you lay, móm is more likely than not. A móm player's points are never counted, so until you have a phỏm, live cards come first and points second."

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
    then:
      vi: "Không ăn cây này thì mười ván móm đến gần năm."
      en: "Let this card go by, and you end móm nearly half the time."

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
      vi: "Một cây nằm trong hai cạ thì rất quý khi chạy móm. Ở đây 7♣ vừa đi với 7♠, vừa đi với 8♣."
      en: "A card that serves two cạ is precious when you are running from móm. Here 7♣ goes with both 7♠ and 8♣."
    ask: completes
    hand: 7s Kd 2h 8c Jh 7c 4d Qs Ac
    cards: 7s 7c 8c
    seen: 7h 10c 6s Kh 9d
    expect: 7d 6c 9c
    then:
      vi: "Đánh 7♣ là mất cả ba cây chờ ấy. Đánh 7♠ thì chỉ mất một."
      en: "Throw 7♣ and you lose all three. Throw 7♠ and you lose only one."

  - id: keep-the-queens
    say:
      vi: "Lượt thứ hai, chưa có phỏm, mà trên tay là cả một đống điểm."
      en: "Your second turn, with no phỏm and a great many points in hand."
    ask: best-discard
    record:
      hands:
        - Ac 2h 2s 3d 6h 6c 7d 9s 10d Jd
        - As 2d 4d 4c 7s 7c 9h Qs Qc
        - Ad 2c 5s 9c 10h Js Kh Kd Kc
        - 4h 6d 6s 7h 8h 8d 8s Jc Qd
      stock: 9d Qh 10s 3h 5h Ks 4s 5c Ah 3c Jh 3s 8c 10c 5d
      moves: [9s, draw, As, draw, 5s, draw, Jc, draw, Ac, draw]
    expect: 5h
    then:
      vi: "Đôi Q nặng 24 điểm, nhưng để chạy móm thì chẳng kém gì đôi 4."
      en: "The queens weigh 24 points, but they save you from móm just as well as the 4s do."

  - id: hidden-spare
    say:
      vi: "Cây nào cũng có cạ. Hãy xem từng cạ còn chờ được gì."
      en: "Every card is in a cạ. See what each cạ can still wait for."
    ask: best-discard
    record:
      hands:
        - 3d 3s 4h 5d 6s 7s 8h 8s Js Kh
        - Ac 2s 5c 7d 9d 10h 10d Jh Qd
        - 2c 4s 4c 5s 6d 7c 9h 10c Qc
        - Ah As 2h 3h 4d 5h 7h Jc Kc
      stock: Ad Qs 6c 10s 8c 6h Qh Jd 8d 9s 9c Kd 3c 2d Ks
      moves: [Js, draw, 5c, draw, 9h, draw, 4d, eat, Kh, draw, Jh, draw, 6d, draw, 6c, draw, 4h, draw, 7d, draw]
    expect: 7c
    then:
      vi: "6♣ đã ra nên 7♣ 8♣ chỉ còn chờ 9♣, mà 8♣ 10♣ cũng chờ đúng cây đó."
      en: "With 6♣ gone, 7♣ 8♣ waits only for 9♣, and so does 8♣ 10♣."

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
