phom: 1
lesson: third-card
title: {vi: "Đừng cho ăn cây thứ ba", en: "Never feed a third card"}
terms: [den, xe-ca, cua-duoi]
steps:
  - id: idea
    say:
      vi: "Hoa đã ăn hai cây, ăn nốt cây nữa là ù và bạn phải đền. Sáu trong chín cây của Hoa đã kẹt trong phỏm, nên cây còn từ hai cạ ăn được cũng chừng mười lăm lần mới bị ăn một. Nhưng dính một lần là mất bằng mấy ván."
      en: "Hoa has eaten two: a third is ù, and you must đền. Six of her nine cards are tied up, so a card with two or more possible cạ is eaten only about one time in fifteen. But that once costs as much as several lost hands."
    show:
      record:
        players: 4
        learner: 1
        hand: 2c 3c 4c 5h 6h As 8d 10s Kd
        moves: [discard Qh, draw 2d, discard Kd, eat, discard Jh, draw, discard Qc, draw, discard 9c, draw 7c,
          discard 10s, eat, discard 9h, draw, discard Js, draw, discard 8s, draw Qs]

  - id: the-bill
    say:
      vi: "Hoa ăn của Lan hai cây, rồi ăn nốt cây chốt và ù. Lan trả 1, 2 và 4 chip, rồi đền ù thay cho cả ba nhà."
      en: "Hoa eats two of Lan's cards, then a chốt, and goes ù. Lan pays 1, 2 and 4 chips, and the ù for all three losers."
    ask: pay
    players: 4
    eats: [Hoa, Hoa, Hoa chốt]
    ending: u
    by: Hoa
    who: Lan
    expect: -22
    then:
      vi: "Mất nặng như thế thì dù mười lăm lần mới dính một, tính ra mỗi lần liều cũng thiệt hơn 1 chip."
      en: "At that price, even a risk of one in fifteen costs over a chip."

  - id: one-left
    say:
      vi: "Hoa đã ăn 6♥ và Q♦. Bạn định đánh 6♠ vì thấy số 6 ra nhiều rồi. Soát lại cho chắc."
      en: "Hoa has eaten 6♥ and Q♦. You mean to throw 6♠, since so many 6s are out. Make sure."
    ask: threats
    hand: 6s Jc 9h 2d 8s Jh 3d Kc Js Ah
    cards: 6s
    seen: 6h Qd 6c 4s 10c Kh 9d
    expect: 5s 7s
    then:
      vi: "Trông thì lành, nhưng vẫn còn cạ ăn được. Cạ lọt khe là cạ hay bị đếm sót nhất."
      en: "Nearly safe is not safe. The lọt khe is the cạ that people forget to count."

  - id: two-clues
    say:
      vi: "Hai cây bị ăn cũng là hai manh mối. Hoa đã ăn 7♦ và J♥."
      en: "Two eaten cards are also two clues. Hoa has eaten 7♦ and J♥."
    ask: holds
    record:
      hands:
        - As 2s 7h 7c 8s 8c 10s Jd Qs Qc
        - Ad 4d 4s 4c 5s 5c 9c 10h 10c
        - Ah Ac 3h 3s 7d 9s Jh Kh Ks
        - 3d 5h 5d 6d 7s Js Jc Qh Kc
      stock: 10d 9d 4h 9h 2d 6h 2c Kd Qd 6s 6c 3c 8d 8h 2h
      moves: [Jd, draw, 9c, draw, 7d, eat, Qh, eat, 10s, eat, Ad, eat, Jh, eat, 5h, draw, 4h, eat, 5s, draw]
    cards: 10h 6d Jc
    expect: Jc
    then:
      vi: "Hoa đã đánh Q♥, còn 9♥ ở tay bạn, nên J♥ chỉ có thể đi với J♠ J♣. Hai cây ấy bị trói, không ăn thêm được gì."
      en: "She threw Q♥ and you hold 9♥, so J♥ can only go with J♠ J♣. Those two are bound, and can eat nothing else."

  - id: safe-spare
    say:
      vi: "Hoa đã ăn hai cây. Bạn có hai cây thừa, một to một vừa."
      en: "Hoa has eaten two. You have two spare cards, one high and one middling."
    ask: best-discard
    record:
      hands:
        - Ah 3d 3c 6h 6s 7h 8d 9s Kd Kc
        - Ac 2d 2s 5h 5d 5c 10d Qs Ks
        - 2h 4s 5s 7d 8s 8c 9h 10s Qh
        - 3h 6d 6c 7s 7c Jh Jc Qc Kh
      stock: 2c 8h 4d Jd 10h As 4c 3s 9c Ad 9d 4h 10c Js Qd
      moves: [9s, draw, 10d, draw, 7d, eat, 3h, eat, 8d, draw, 4d, draw, 10s, draw, Kh, eat, Ah, draw, Ks, draw,
        Jd, eat, 10h, draw, 7h, draw, 9c, draw, 9h, draw]
    expect: 9d
    then:
      vi: "Đánh Q♣ mà bị ăn là phải đền, giữ lại có khi gửi được. Có cây thừa an toàn thì cứ đánh nó."
      en: "Thrown, Q♣ risks đền; kept, it may yet be sent. When a spare card is safe, throw that one."

  - id: break-for-safety
    say:
      vi: "Hoa đã ăn hai cây, còn bạn mới có một phỏm. Các cây thừa của bạn có lành không?"
      en: "Hoa has eaten two, and you have one phỏm. Are your spare cards safe?"
    ask: best-discard
    record:
      hands:
        - Ah 4h 5h 6c 8c 9h 9d Qc Kh Kd
        - Ad 2s 4c 5s 8h 10d Jh Jc Ks
        - 2h 2d 3d 3c 6d 8s 9c 10c Qd
        - 4s 5d 5c 6h 7d 7s 7c 9s 10h
      stock: 3h 4d Js 10s 2c 3s Kc Ac As 6s Qh Qs Jd 8d 7h
      moves: [Qc, draw, Ks, draw, 8s, eat, 6h, eat, Ah, draw, 8h, draw, 6d, eat, 10h, draw, 9h, draw, 5s, draw, Kc,
        draw, 4s, draw, Kh, draw, 6s, draw]
    expect: Qh
    then:
      vi: "Cây thừa 2♥, 3♣ đều có thể bị ăn, còn Q♥ thì không. Khi chưa có hai phỏm, xé cạ để khỏi đền là đáng. Còn phá hẳn một phỏm thì thường là quá tay."
      en: "The spare 2♥ and 3♣ could both be eaten; Q♥ cannot. With fewer than two phỏm, xé cạ is a fair price for ruling out đền. Breaking up a phỏm is usually too much."

  - id: not-at-any-price
    say:
      vi: "Hoa lại ăn hai cây, và xé đôi 9 thì an toàn tuyệt đối. Nhưng hãy nhìn cả bài mình nữa."
      en: "Hoa has two again, and breaking your 9s would be perfectly safe. But look at your own hand as well."
    ask: best-discard
    record:
      hands:
        - 3s 4c 5s 8h 8c 10c Jh Kd Ks Kc
        - Ah 2d 2c 4d 6h 6d 7c 9h Jd
        - Ad As Ac 2s 4h 5c 6c 7h 8s
        - 3h 3d 3c 4s 6s 7s 8d 9d 9c
      stock: 7d Qc Kh 5h 2h 5d Qh 10d Jc 10h Qs Js 9s Qd 10s
      moves: [Jh, draw, Jd, draw, Qc, draw, Kh, eat, 4c, draw, 9h, draw, 8s, eat, 4s, eat, 10c, draw, 7c, eat, 7h,
        draw]
    expect: Qh
    then:
      vi: "Cũng đừng sợ đền quá. Chỉ một cạ ăn được Q♥, trong khi bạn có ba cây chờ ù. Sắp ù rồi thì liều một chút cũng đáng."
      en: "“Never” goes too far. Only one cạ can eat Q♥, while three cards make you ù. So close to ù, the small risk is worth taking."
