phom: 1
lesson: reading
title: {vi: "Đọc bài", en: "Read the table"}
terms: [doc-bai, cua-duoi, ca-an-duoc, troi]
learnt:
  vi: "Số nào bạn hoặc cửa dưới đã đánh thì họ khó có đôi ấy. Cây họ đang bị trói thì không đem ăn cây khác được."
  en: "Your cửa dưới seldom holds a pair of a rank that either of you has thrown. A card bound in their hand can eat nothing else."
steps:
  - id: idea
    say:
      vi: "Một cây nhiều nhất có sáu cạ ăn được: ba đôi và ba cạ cùng chất. Cạ nào cần một cây bạn đã thấy thì gạch đi. Dưới đây, 7♥ chỉ còn 7♦ 7♠ và 5♥ 6♥."
      en: "At most six cạ can eat a card: three pairs, and three in its suit. Strike any that needs a card you have seen. Below, 7♥ has two left: 7♦ 7♠ and 5♥ 6♥."
    show: {hand: 7h 7c 2s Kd, seen: 8h}

  - id: edge-card
    say:
      vi: "Bạn cầm 2♥ nên không ai có cạ cùng chất để ăn A♥. Chỉ còn lo đôi A, mà A♠ thì ra rồi."
      en: "You hold 2♥, so no cạ in hearts can eat A♥. As for pairs of aces, A♠ is gone."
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
      vi: "Thấy thêm một cây 8 là gạch được hai trong ba đôi."
      en: "Seeing one other 8 strikes two of the three pairs."

  - id: clues
    say:
      vi: "“Đọc bài” giúp gạch thêm. Hễ đếm cạ ăn được thì bỏ các đôi của số mà bạn hoặc cửa dưới đã đánh. Dưới đây Hoa đánh 9♣ nên khó có đôi 9. Cạ dọc thì vẫn phải tính."
      en: "“Read the table” strikes more. When you count cạ that could eat, leave out pairs of a rank that you or the cửa dưới have thrown. Below, Hoa threw 9♣, so she hardly holds two 9s. Runs still count."
    show:
      record: &mid-hand
        players: 4
        learner: 1
        hand: 2c 3c 4c 5h 6h As 7s 9d Qs
        moves: [discard Kh, draw 2d, discard Qs, draw, discard 9c, draw, discard Kd, draw, discard Js, draw Qh]

  - id: passed
    say:
      vi: "Cây bạn đánh cũng là manh mối: Hoa không ăn Q♠ nên khó có đôi Q để ăn Q♥."
      en: "Your own discards tell too: Hoa passed your Q♠, so she hardly holds two queens for Q♥."
    show: {record: *mid-hand}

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
      vi: "Cầm J♠ hay 10♥ thì J♥ đã có cạ, ít khi Hoa đánh nó đi."
      en: "With J♠ or 10♥ in hand she would seldom throw J♥."

  - id: what-she-ate
    say:
      vi: "Đọc cả cây bị ăn nữa. Cây mà nhà khác chắc chắn phải giữ cho cây đã ăn thì không còn là cửa chờ, cũng không vào cạ nào khác. Hoa đã ăn K♦ của bạn, nên phải cầm một cạ cho nó."
      en: "Read the eats too. A card that another player must hold for an eaten card is no out, and is in no other cạ. Hoa ate your K♦, so she must hold a cạ for it."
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
      en: "With Q♦ and K♣ both gone, only K♥ K♠ is left. You know two of her cards for certain."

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
      vi: "Hoa đã ăn 8♣, và cây này là chốt. Đoán ra cạ của Hoa là biết nên đánh cây nào."
      en: "Hoa ate 8♣, and this is a chốt. The cạ that she ate with tells you what to throw."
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
      en: "7♣, 9♣ and 8♥ are gone, so she ate with 8♦ 8♠, and her 8♠ is bound. Both cạ that could eat 9♠ need it: 7♠ 8♠ and 8♠ 10♠."
