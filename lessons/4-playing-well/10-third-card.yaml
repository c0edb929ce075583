phom: 1
lesson: third-card
title: {vi: "Tránh cây thứ ba, ù được là ù", en: "No third card; go ù"}
terms: [den, xe-ca, cua-duoi, u-tron]
learnt:
  vi: "Cửa dưới đã ăn hai cây thì đánh cây rác lành nhất, trừ khi bạn đang chờ ù. Bài ù được thì ù ngay."
  en: "If your cửa dưới has eaten twice, throw your safest rác, unless “Wait for ù” applies. Go ù as soon as you can."
earlier_questions: [the-bill, one-left, two-clues, safe-spare, break-for-safety, not-at-any-price]
steps:
  - id: idea
    say:
      vi: "“Tránh cây thứ ba”: cửa dưới đã ăn hai cây thì đánh cây rác lành nhất. Hoa ăn nốt cây thứ ba là ù, và bạn phải đền."
      en: "“No third card”: if the cửa dưới has eaten twice, throw your safest rác. A third eat makes Hoa ù, and you must đền."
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

  - id: one-left
    say:
      vi: "Hoa đã ăn 6♥ và Q♦. Bạn định đánh 6♠ vì thấy số 6 ra nhiều rồi. Soát lại cho chắc."
      en: "Hoa has eaten 6♥ and Q♦. You mean to throw 6♠, since so many 6s are gone. Make sure."
    ask: threats
    hand: 6s Jc 9h 2d 8s Jh 3d Kc Js Ah
    cards: 6s
    seen: 6h Qd 6c 4s 10c Kh 9d
    expect: 5s 7s
    then:
      vi: "Cạ lọt khe là cạ hay bị đếm sót nhất."
      en: "The lọt khe is the cạ that people forget to count."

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
      vi: "Hoa đã ăn hai cây. Bạn có hai cây rác không chờ gì."
      en: "Hoa has eaten two. Two of your rác cost no out."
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
      vi: "Q♣ to hơn, nhưng bị ăn là phải đền."
      en: "Q♣ is the higher, but it risks đền."

  - id: break-for-safety
    say:
      vi: "Hoa đã ăn hai cây, còn bạn mới có một phỏm. Hãy đánh cây rác lành nhất."
      en: "Hoa has eaten two, and you have one phỏm. Throw your safest rác."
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
      vi: "2♥ và 3♣ đều có thể bị ăn, còn Q♥ thì không. Xé cạ để tránh đền, nhưng vẫn giữ phỏm."
      en: "2♥ and 3♣ could be eaten; Q♥ cannot. Break a cạ to avoid đền, but keep your phỏm."

  - id: not-at-any-price
    say:
      vi: "Hoa lại ăn hai cây, và đôi 9 thì không ai ăn được. Nhưng hãy đếm rác của mình."
      en: "Hoa has two again, and nobody can eat your 9s. But count your rác."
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
      vi: "“Chờ ù” xét trước “Tránh cây thứ ba”: còn bốn cây rác, chưa đến chốt, nên giữ cả ba cửa."
      en: "“Wait for ù” comes before “No third card”: with four rác before the chốt, keep all three outs."

  - id: go-u
    say:
      vi: "“Ù được là ù”: bài ù được thì ù ngay, kẻo nhà khác ù trước."
      en: "“Go ù”: go ù as soon as you can, before somebody else does."
    ask: u
    hand: 4h 5h 6h 9d 9s 9c Jc Qc Kc 2s
    expect: u

  - id: wait-a-turn
    say:
      vi: "Có một ngoại lệ hiếm: nọc còn từ 8 cây, và ít nhất ba cây chưa ra ghép được vào phỏm của bạn, thì có thể chờ một lượt để ù tròn. Bài dưới đây có năm cây: 2♠, 6♠, 7♥, J♥ và Q♥."
      en: "One rare exception: with 8 or more in the nọc, and at least three unseen cards that fit your phỏm, you may wait a turn for ù tròn. Five fit below: 2♠, 6♠, 7♥, J♥ and Q♥."
    show: {hand: 3s 4s 5s 8h 9h 10h Qd Qs Qc Ad}
    play:
      learner: 2
      hands:
        - Ad 3s 4s 6h 6s 8c 10c Qd Qc Kd
        - 2d 2s 2c 3h 3c 7d 7s Jc Qs
        - Ac 4d 4c 5d 5c 6d 7h Jh Qh
        - Ah 5s 7c 8s 9c Jd Js Kh Kc
      stock: 10s 10h 2h 9h 6c 9d 9s 3d 4h 8h Ks 5h As 8d 10d
      moves:
        - discard Ad
        - draw
        - discard Jc
        - move: draw
          say:
            vi: "Bạn không có cạ cho J♣. Bốc đi."
            en: "You have no cạ for J♣. Draw."
        - move: discard 7h
          say:
            vi: "10♥ về là có phỏm thứ hai. Đánh 7♥, giữ cạ 4♣ 5♣."
            en: "10♥ makes a second phỏm. Throw 7♥, and keep 4♣ 5♣."
        - draw
        - discard 8s
        - draw
        - discard 9h
        - draw
        - discard 6c
        - move: eat
          say:
            vi: "Có 6♣ là đủ ba phỏm. Ăn!"
            en: "6♣ is your third phỏm. Eat it!"
        - move: discard Ac
          say:
            vi: "Ù được rồi, nhưng nọc còn 10, mà 3♦ 7♦ 3♣ 7♣ K♥ cây nào về cũng ù tròn. Đánh A♣, chờ một lượt."
            en: "You could ù now, but the nọc holds 10, and 3♦ 7♦ 3♣ 7♣ K♥ would each make it ù tròn. Throw A♣ and wait a turn."
        - draw
        - discard 5s
        - eat
        - discard 6h
        - draw
        - discard 9s
        - move: draw
          say:
            vi: "Chưa ai ù. Bốc đi: cây nào lên thì bạn cũng vẫn ù."
            en: "Nobody has gone ù. Draw: whatever comes, you still have yours."
        - move: u
          say:
            vi: "3♦, ù tròn! Lần này là may; phần nhiều bạn sẽ bốc trượt, và khi ấy cứ ù thường."
            en: "3♦, and ù tròn! That was luck. More often you will miss, and take the plain ù."
