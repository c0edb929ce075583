phom: 1
lesson: reading
title: {vi: "Đọc bài cửa dưới", en: "Reading the cửa dưới"}
terms: [cua-duoi, ca, troi]
steps:
  - id: idea
    say:
      vi: "Chỉ cửa dưới mới ăn được cây bạn đánh, và muốn ăn thì phải có cạ. Một cây thì nhiều nhất có sáu cạ ăn được: ba đôi cùng số và ba cạ cùng chất. Cạ nào cần một cây đã ra, hoặc đang nằm trên tay bạn, thì gạch đi."
      en: "Only your cửa dưới can eat your discard, and only with a cạ. At most six cạ can eat any card: three pairs of its rank and three in its suit. Strike out each one that needs a card that is face up or in your own hand."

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
      vi: "Đếm bài mới biết Hoa có thể cầm gì; muốn đoán sát hơn thì xem Hoa đánh gì. Giữa ván, cứ mười cây bạn chưa thấy thì Hoa cầm chừng ba. Nhưng cây cùng số, hay cùng chất sát bên cây Hoa đã đánh, thì mười cây Hoa cầm một là cùng. Còn cây Hoa đã ăn thì chắc chắn có cạ đi kèm."
      en: "Counting tells you what Hoa could hold, and her play tells you what she probably does. In mid-hand she has any given unseen card about three times in ten. If she has thrown its rank, or a neighbour in its suit, that drops to one in ten or less. And a card that she ate must have its cạ in her hand."

  - id: what-she-ate
    say:
      vi: "Hoa đã ăn K♦ của bạn. Thử đoán xem Hoa ăn bằng cạ nào."
      en: "Hoa ate your K♦. Which cạ can she have used?"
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
      vi: "Cầm J♠ hay 10♥ thì J♥ đã có cạ, Hoa khó mà đánh nó đi. Nhìn cây người ta đánh là đoán được người ta không cầm cây nào."
      en: "With J♠ or 10♥ in hand she would hardly have thrown J♥. A discard tells you what a player lacks."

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
      vi: "Hoa mở màn bằng 8♥, về sau lại ăn 8♣. Hãy đoán xem Hoa ăn bằng cạ nào: cạ ấy đang bị trói, không dùng để ăn cây khác được."
      en: "Hoa opened with 8♥, and later ate 8♣. Work out which cạ she used: while it is bound, its cards can eat nothing else."
    ask: best-discard
    record:
      hands:
        - 4d 5h 6d 6s 8h 9c 10d 10c Qs Kc
        - 2s 4s 4c 7d 7s 8d 8s 9s 10s
        - Ac 3d 4h 5s 7c 10h Js Qc Ks
        - 2h 2d 3h 3s 8c Jh Jc Qd Kd
      stock: 6h Qh 7h 2c 6c 9h Jd 3c As Ad Ah 5d Kh 5c 9d
      moves: [8h, eat, 10s, draw, 7c, draw, Kd, draw, Qs, draw, 9s, draw, Ks, draw, 8c, eat, Kc, draw, Jd, draw,
        Qc, eat]
    expect: 9h
    then:
      vi: "7♣ đã ra, mà Hoa đánh 8♥ thì khó có đôi 8. Vậy gần như chắc Hoa ăn bằng 9♣ 10♣, và 9♣ đang bị trói. Mà 9♥ thì chỉ 9♦ 9♣ mới ăn được."
      en: "7♣ is out, and having thrown 8♥ she hardly held two more 8s. So she almost surely ate with 9♣ 10♣, and her 9♣ is bound. The only cạ that could eat 9♥ is 9♦ 9♣."
