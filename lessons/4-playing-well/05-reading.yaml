phom: 1
lesson: reading
title: {vi: "Đọc bài cửa dưới", en: "Reading the cửa dưới"}
terms: [cua-duoi, ca-an-duoc, troi]
steps:
  - id: idea
    say:
      vi: "Chỉ cửa dưới mới ăn được cây bạn đánh, và muốn ăn thì phải có cạ. Một cây thì nhiều nhất có sáu cạ ăn được: ba đôi cùng số và ba cạ cùng chất. Cạ nào cần một cây đã ra, hoặc đang nằm trên tay bạn, thì gạch đi. Dưới đây bạn cầm 7♣, còn 8♥ đã ra, nên 7♥ chỉ còn hai cạ ăn được: 7♦ 7♠ và 5♥ 6♥."
      en: "Only your cửa dưới can eat your discard, and only with a cạ. At most six cạ can eat any card: three pairs of its rank and three in its suit. Strike out each one that needs a card that is face up or in your own hand. Below, you hold 7♣ and 8♥ is out, so 7♥ has two possible cạ left: 7♦ 7♠ and 5♥ 6♥."
    show: {hand: 7h 7c 2s Kd, seen: 8h}

  - id: edge-card
    say:
      vi: "Bạn cầm 2♥ nên không ai có cạ cùng chất để ăn A♥. Chỉ còn lo đôi A, mà A♠ thì ra rồi."
      en: "You hold 2♥, so no cạ in hearts can eat A♥. As for pairs of aces, A♠ is out."
    ask: threats
    hand: Ah 2h 6s 7s 8s 10d 10c Jc 5d Kd
    cards: Ah
    seen: As
    expect: Ad Ac

  - id: middle-card
    say:
      vi: "Cây tầm giữa như 8♦ thì có đủ sáu cạ ăn được. Gạch dần từng cạ một xem."
      en: "A card of middle rank starts with all six. Strike them out one by one."
    ask: threats
    hand: 8d 3c Js 8s 4c Qs 5c Ah Ks 2h
    cards: 8d
    seen: 6d 7h Kc 9s
    table: [10h 10d 10c]
    expect: [8h 8c, 7d 9d]
    then:
      vi: "Thấy thêm một cây 8 là gạch được hai trong ba đôi. Phải thấy thêm hai cây 8 mới hết lo phỏm ngang."
      en: "Seeing one other 8 rules out two of the three pairs. It takes two other 8s to rule out a phỏm ngang."

  - id: clues
    say:
      vi: "Xem Hoa đánh gì là đoán được bài Hoa. Giữa ván, một cây chưa ra, to hay nhỏ cũng thế, mười lần thì chừng ba lần ở tay Hoa. Nhưng Hoa đã đánh 9♣, nên 9♥ hay 9♠ thì mười lần mới có một; 8♣ hay 10♣ thì bảy lần có một."
      en: "Hoa's discards hint at her hand. In mid-hand she holds any unseen card, high or low, about three times in ten. But she threw 9♣: for another 9 that drops to one in ten, and for 8♣ or 10♣, its neighbours, to one in seven."
    show:
      record: &mid-hand
        players: 4
        learner: 1
        hand: 2c 3c 4c 5h 6h As 7s 9d Qs
        moves: [discard Kh, draw 2d, discard Qs, draw, discard 9c, draw, discard Kd, draw, discard Js, draw Qh]

  - id: what-she-ate
    say:
      vi: "Đã ăn thì phải có cạ. Hoa ăn K♦ của bạn: bằng cạ nào?"
      en: "Hoa ate your K♦, so she holds a cạ for it. Which one?"
    ask: holds
    record:
      hands:
        - 3d 7s 8d 9c 10d 10s 10c Jd Kh Ks
        - Ad 4h 5c 6h 7c 8h 9s 10h Qs
        - Ah 2c 4d 5d 6d 6c 7d Jc Qd
        - Ac 2h 2d 2s 3h 5h 9h Qc Kd
      stock: 6s 4s 7h Kc 4c 9d Qh 5s As 8c Js Jh 3s 3c 8s
      moves: [7s, draw, Qs, draw, Jc, draw, Kd, eat, 3d, draw, Kc, draw, Qd, draw]
    cards: Jd Qh Ks
    expect: Ks
    then:
      vi: "Q♦ và K♣ đều đã ra, nên chỉ còn K♥ K♠. Bạn biết chắc hai cây trên tay Hoa."
      en: "With Q♦ and K♣ both out, only K♥ K♠ is left. You know two of her cards for certain."

  - id: what-she-threw
    say:
      vi: "Ván này Hoa chưa ăn cây nào. Chỉ có hai cây Hoa đã đánh để mà đoán."
      en: "Here Hoa has eaten nothing. You have only her two discards to go on."
    ask: holds
    record:
      hands:
        - Ad 2h 2d 2s 3d 4c 5c 7d 8s Qs
        - Ac 4s 5d 5s 6c 9d 9s 9c Qc
        - Ah 3h 3c 6h 7s 8c Jd Kh Kd
        - As 3s 4h 7h 7c 8d 9h Qh Qd
      stock: Jh 10s 10h 4d 2c Jc Js Ks 8h Kc 5h 6d 10c 6s 10d
      moves: [8s, draw, Jh, draw, 6h, draw, 4h, draw, Qs, draw, Qc, draw, 8c, draw, Qh, draw]
    cards: Js 5d 10h
    expect: 5d
    then:
      vi: "Cầm J♠ hay 10♥ thì J♥ đã có cạ, ít khi Hoa đánh nó đi. Nhìn cây Hoa đánh là đoán được phần nào cây Hoa không cầm."
      en: "With J♠ or 10♥ in hand she would seldom throw J♥. A discard hints at what a player lacks."

  - id: passed
    say:
      vi: "Giữa ván, cây còn cạ ăn được thì chừng năm lần bị ăn một. Cùng số với cây Hoa đã đánh, như 9♦, thì bảy lần vẫn bị một, vì Hoa còn ăn dọc được. Lành hơn là số bạn đã đánh mà Hoa không ăn, như Q♥: mười lần mới bị một."
      en: "In mid-hand a card with a possible cạ is eaten about one time in five. A rank that Hoa threw, like your 9♦, is still one in seven, as she may eat for a run. A rank that you threw and she passed, like your Q♥, is safer: one in ten."
    show: {record: *mid-hand}

  - id: both-clues
    say:
      vi: "Hoa ăn 5♣, rồi ngay sau đó đánh 5♥. Hãy ghép hai manh mối lại."
      en: "Hoa ate 5♣ and at once threw 5♥. Put the two clues together."
    ask: holds
    record:
      hands:
        - As 2d 3h 3d 6s 9c Jh Qh Qc Kh
        - Ah 2h 4h 4s 9d 9s 10h Js Qd
        - 2s 3c 4c 5h 7h 7s 8d 8c Jd
        - Ad Ac 2c 4d 10d 10s Qs Ks Kc
      stock: 3s 10c 5c 9h 7d 6c 8h 6h 5d Kd 6d 8s 7c Jc 5s
      moves: [9c, eat, 10h, draw, Jd, draw, 4d, eat, 6s, draw, 5c, eat, 5h, draw, 9h, draw, 7d, draw]
    cards: 5d 7c 4c
    expect: 4c
    then:
      vi: "Nếu ăn bằng đôi 5 thì Hoa đã giữ 5♥ làm cây thứ tư. Vậy là dây tép, mà 6♣ lại ở trên tay bạn."
      en: "Had she eaten with two 5s, she would have kept 5♥ as the fourth. So it is a club run, and you hold 6♣."

  - id: tied-up
    say:
      vi: "Hoa vừa ăn 8♣, và cây này là chốt. Hãy đoán xem Hoa ăn bằng cạ nào: cạ ấy đang bị trói, không dùng để ăn cây khác được."
      en: "Hoa ate 8♣, and this is a chốt. Work out which cạ she used: while it is bound, its cards can eat nothing else."
    ask: best-discard
    record:
      hands:
        - As 2s 3h 3d 5d 5c 6c 8d 8s 9h
        - Ac 2h 3c 4d 4s 6h 6d 10c Js
        - 2d 4h 5s 6s 7s 7c Jh Jc Qd
        - Ah 2c 3s 7h 9s 10h Jd Qs Kd
      stock: 9d Ad Ks 5h 4c Qh Qc 8h 8c 9c 10d Kh 10s 7d Kc
      moves: [9h, draw, 9d, draw, Qd, eat, Qs, draw, Ks, draw, Js, eat, 7c, draw, 10h, draw, Qh, draw, Qc, draw, 8h,
        draw, 8c, eat, 6c, eat, 10c, draw, 9c, draw]
    expect: 9s
    then:
      vi: "7♣, 9♣ và 8♥ đều đã ra, nên Hoa ăn bằng 8♦ 8♠, và 8♠ đang bị trói. Muốn ăn 9♠ phải có 7♠ 8♠ hoặc 8♠ 10♠, nên Hoa chịu."
      en: "7♣, 9♣ and 8♥ are out, so she ate with 8♦ 8♠, and her 8♠ is bound. Both cạ that could eat 9♠ need it: 7♠ 8♠ and 8♠ 10♠."
