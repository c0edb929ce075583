phom: 1
lesson: safe-chot
title: {vi: "Chốt cây an toàn", en: "Pick a safe chốt"}
terms: [chot, xe-ca, vong-chot, ca-an-duoc, cay-lanh]
learnt:
  vi: "Đánh chốt thì chọn cây rác còn ít cạ ăn được nhất, dù phải xé cạ. Cây to nhất chưa chắc đã lành nhất."
  en: "For a chốt, throw the rác that the fewest cạ could eat, even if that breaks a cạ. The highest card need not be the safest."
steps:
  - id: their-ca
    teaches: [ca-an-duoc]
    say:
      vi: "Cạ nào ăn được cây bạn đánh, mà cả hai cây của nó bạn đều chưa thấy, gọi là cạ ăn được. Cây lành nhất là cây còn ít cạ ăn được nhất. Dưới đây K♥ đã ra, nên K♣ còn hai cạ: K♦ K♠ và J♣ Q♣."
      en: "A cạ that could eat your discard, with both its cards unseen, is a possible cạ, cạ ăn được. Your safest card is the one with the fewest. Below, K♥ is gone, so K♣ has two: K♦ K♠ and J♣ Q♣."
    show: {hand: 4h 5h 6h 2s Kc, seen: Kh}

  - id: nothing-left
    say:
      vi: "Hai cây Q khác đã ra, còn J♠ thì ở trên tay bạn. Bạn đang định đánh Q♠."
      en: "Two other queens are gone, and you hold J♠. You are thinking of throwing Q♠."
    ask: threats
    hand: Qs Js 4h 5h 6h 9d 2c 7c 7d Ad
    cards: Qs
    seen: Qh Qc 8s 3d Kc
    expect: none

  - id: idea
    say:
      vi: "“Chốt cây an toàn”: đánh chốt thì chọn cây rác lành nhất, vì bị ăn chốt là mất 4 chip. Dưới đây, đánh 7♥: không ai ăn được nó."
      en: "“Pick a safe chốt”: when your discard is a chốt, throw your safest rác. An eaten chốt costs 4 chips. Below, throw 7♥, which nobody can eat."
    show: {hand: 4s 5s 6s 7h Jd, seen: 7d 7c 6h 8h}

  - id: not-the-highest
    say:
      vi: "Bảy cây rác, chẳng mong gì thêm phỏm nữa. Hãy tìm cây Hoa không thể ăn."
      en: "Seven rác, and little hope of another phỏm. Find the one that Hoa cannot eat."
    ask: safest-chot
    record:
      hands:
        - Ac 4h 4c 5h 8h 9h 10h Qh Qs Kh
        - As 2h 3c 5d 8d 8c 10s 10c Qd
        - 4s 5c 7h 9d 9s 10d Jd Ks Kc
        - Ad 2s 6d 7d 7s 7c 8s Js Kd
      stock: 6h 2d Qc Ah 3s Jc 4d 6c 3d 3h 9c Jh 2c 5s 6s
      moves: [Ac, draw, 6h, draw, 5c, draw, 2s, draw, Ah, draw, As, draw, 2d, draw, Ad, draw, 6c, draw, 5d, draw,
        3h, draw]
    expect: 6d
    then:
      vi: "Cây to nhất chưa chắc đã lành nhất."
      en: "The highest card need not be the safest."

  - id: xe-ca
    teaches: [xe-ca]
    say:
      vi: "Cây lành nhất có khi nằm trong cạ. Đánh nó đi gọi là xé cạ, và lúc chốt thì nên xé. Dưới đây, nhờ bạn giữ 9♠ mà 9♥ hết cạ ăn được."
      en: "Your safest rác may be in a cạ. Throwing it is xé cạ, and at the chốt that is right. Below, your own 9♠ rules out the last possible cạ for 9♥."
    show: {hand: 2c 3c 4c 9h 9s Qd 5d, seen: 9d 8h 10h}

  - id: break-it
    say:
      vi: "Bạn có một phỏm và một cạ sống. Cây này là chốt."
      en: "You have one phỏm and one live cạ. This discard is a chốt."
    ask: best-discard
    record:
      hands:
        - 2c 5d 5s 6c 8h 8c 10d Jh Jd Js
        - Ah 3d 5h 5c 6s 10c Qh Qc Ks
        - Ad 2s 3h 7s 8d 9h 10s Qs Kd
        - As 3s 3c 6d 7d 9c 10h Jc Kc
      stock: 4h 4d 7c Ac 9s 8s 4s 7h 2d Kh 6h Qd 4c 2h 9d
      moves: [10d, draw, Ks, draw, Kd, draw, 10h, draw, 8c, draw, 9s, draw, 9h, draw, Kc, draw, 6c, draw, 6s, eat,
        8d, eat, Jc, eat, 8h, draw, Ah, draw]
    expect: 10s
    then:
      vi: "Xé 10♠ Q♠ chỉ mất một cửa, mà 10♠ thì không ai ăn được."
      en: "Breaking 10♠ Q♠ loses one out, and nobody can eat 10♠."

  - id: when-laying
    say:
      vi: "Cây đánh ở lượt hạ cũng là chốt, bị ăn cũng mất 4 chip."
      en: "The discard of a laying turn is a chốt too, and costs the same 4 chips if eaten."
    ask: best-lay
    record:
      hands:
        - Ac 4s 5s 5c 6s 7s 8c 10h 10d Qs
        - As 4h 4d 6c 7c 8d Jh Jd Kc
        - 2d 3c 4c 5h 5d 7h 9h Jc Kd
        - 3h 6h 8h 9d 9s 10s 10c Js Ks
      stock: Qd 3s 6d Qc 2h Ad 8s 2c Kh 9c 7d Ah 2s 3d Qh
      moves: [8c, eat, Kc, draw, Jc, draw, 9d, draw, Qs, draw, Qc, draw, 4c, draw, Ks, draw, 5c, draw, 8d, draw,
        Kh, draw, 9c, draw, 7d, draw, lay 6c 7c 8c, Jd, eat, lay Jd Qd Kd, 5h, draw, lay 9s 10s Js, 6h, eat]
    expect: lay 6h 6d 6s; send 10d to Jd; send 8s to 9s; send 7s to 8s; discard 5s
    then:
      vi: "Đánh 10♥ thì nhẹ hơn 5 điểm, nhưng lành trước, điểm sau."
      en: "Throwing 10♥ leaves 5 points fewer, but safety comes first."

  - id: keep-it
    say:
      vi: "Lại là chốt, xé cạ thì có cây lành. Nhưng lần này bạn có hai phỏm."
      en: "Another chốt, and again a cạ holds your safest card. But this time you have two phỏm."
    ask: best-discard
    record:
      hands:
        - Ah 3h 4s 8h 9h 9d 10d Jd Qc Ks
        - 3d 6s 7h 9s 10s Jh Qh Kd Kc
        - Ad 2h 2d 2c 3c 5s 6c 8d 8s
        - 2s 4c 5d 5c 10c Js Jc Qd Qs
      stock: 6h 4d 7c 8c 9c Ac Kh 10h 7s 7d 6d As 5h 3s 4h
      moves: [4s, draw, 3d, eat, 6c, eat, 5d, draw, Qc, draw, Jh, draw, 5s, draw, 2s, draw, Ks, eat, Qh, draw, Kh,
        draw, Qd, eat, 4d, draw, 6s, draw, 2h, draw]
    expect: 10h
    then:
      vi: "Đây là ngoại lệ hiếm: chỉ thiếu một cây là ù, mà ù được những 15 chip."
      en: "A rare exception: you are one card from ù, and that wins 15 chips."

  - id: too-careful
    say:
      vi: "2♠ không ai ăn được. Nhưng còn phải tính cả số điểm ôm lại."
      en: "Nobody can eat 2♠. But the points that you keep matter too."
    ask: best-lay
    record:
      hands:
        - As 2h 2d 3h 9h Jh Jd Qs Kh Kd
        - 2c 5s 6s 7s 7c 10s Js Qc Kc
        - Ah Ac 3d 4h 5d 6h 8h 8d 8c
        - 4d 4c 5c 7d 8s 9s 9c 10h Ks
      stock: Jc Ad 4s 3s Qh 3c 6d 5h 9d 2s 6c Qd 10c 7h 10d
      moves: [Qs, eat, 2c, draw, Jc, draw, 10h, eat, As, draw, 7c, draw, Ac, draw, Qh, draw, Jd, draw, Qc, draw,
        Ah, draw, Ks, eat, 2d, draw, Kc, draw, 6c, eat, Ad, draw, lay 9h 10h Jh, lay Kh Kd Ks, Qd, draw]
    expect: lay 4s 5s 6s 7s; lay 10s Js Qs; discard 10c
    then:
      vi: "Đánh 2♠ thì còn 16 điểm chứ không phải 8. Cây nhỏ thì chốt cũng giữ: bài sau sẽ học."
      en: "Throwing 2♠ leaves 16 points, not 8. Small cards stay even at the chốt, as the next lesson shows."
