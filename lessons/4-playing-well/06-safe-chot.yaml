phom: 1
lesson: safe-chot
title: {vi: "Chốt an toàn và xé cạ", en: "A safe chốt, and xé cạ"}
terms: [chot, xe-ca, vong-chot, ca-an-duoc]
steps:
  - id: idea
    say:
      vi: "Bị ăn chốt là mất 4 chip, nên vào vòng chốt thì cốt sao đừng bị ăn, điểm tính sau. Cây không còn cạ nào ăn được, như 2♥ dưới đây, thì cứ yên tâm mà đánh. Chỉ sót một cạ thôi là đánh chừng tám lần đã dính một. Còn từ bốn cạ trở lên, như J♦, thì cứ ba lần dính một."
      en: "An eaten chốt costs 4 chips, so in the vòng chốt safety comes before points. A card with no possible cạ, like 2♥ below, is perfectly safe. With just one possible cạ, a chốt is eaten about one time in eight. With four or more, like J♦, it is one time in three."
    show: {hand: 4s 5s 6s 2h Jd, seen: 2d 2c 3h}

  - id: nothing-left
    say:
      vi: "Hai cây Q khác đã ra, còn J♠ thì ở trên tay bạn. Q♠ còn phải sợ cạ nào không?"
      en: "Two other queens are out, and you hold J♠. Has Q♠ anything left to fear?"
    ask: threats
    hand: Qs Js 4h 5h 6h 9d 2c 7c 7d Ad
    cards: Qs
    seen: Qh Qc 8s 3d Kc
    expect: none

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
      vi: "Cây to nhất chưa chắc đã lành nhất. Đến lúc đánh chốt mà có sẵn một cây không ai ăn được như 6♦ thì đừng vội đánh cây to."
      en: "The highest card need not be the safest. When the chốt comes, look for a card like 6♦ before you reach for the king."

  - id: xe-ca
    teaches: [xe-ca]
    say:
      vi: "Không có cây thừa nào an toàn thì hãy nhìn sang cạ. Đánh một cây của cạ gọi là xé cạ. Cây ấy thường lành, vì chính cây bạn giữ lại đã chặn bớt cạ của cửa dưới: dưới đây, nhờ bạn giữ 9♠ mà 9♥ hết cạ ăn được. Khi mới có một phỏm, xé cạ lấy cây chốt an toàn lợi trung bình hơn nửa chip."
      en: "When no spare card is safe, look at your cạ. Throwing one card of a cạ is xé cạ. That card is often safe, because the one that you keep blocks some of the possible cạ: below, your 9♠ rules out the last one for 9♥. With one phỏm in hand, xé cạ for a safe chốt gains over half a chip on average."
    show: {hand: 2c 3c 4c 9h 9s Qd 5d, seen: 9d 8h 10h}

  - id: break-it
    say:
      vi: "Bạn có một phỏm, một cạ sống và một nắm cây thừa. Cây này là chốt."
      en: "You have one phỏm, one live cạ and a fistful of spare cards. This discard is a chốt."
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
      vi: "Cạ ấy chỉ chờ mỗi J♠. Khó về lắm, thà xé đi cho chắc không bị ăn chốt, lại bớt được 10 điểm."
      en: "That cạ waited for J♠ alone. You trade a thin hope for a chốt that cannot be eaten, and shed 10 points too."

  - id: keep-it
    say:
      vi: "Lại là chốt, và xé cạ thì lại có cây an toàn. Nhưng lần này bạn có hai phỏm."
      en: "Another chốt, and again a cạ holds a safe card. But this time you have two phỏm."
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
      vi: "Giữ J♠ Q♠ thì 10♠ về là ù, được 15 chip. Đang chờ ù thì liều một chút cũng đáng."
      en: "Keep J♠ Q♠, and 10♠ makes you ù for 15 chips. That chance is worth a small risk."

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
      vi: "Đánh 10♥ thì nhẹ hơn 5 điểm, nhưng năm lần bị ăn chốt một. Dễ bị ăn đến thế thì thà đánh 5♠ cho chắc."
      en: "Throwing 10♥ leaves 5 points fewer, but it is eaten one time in five. Against that much risk, the safe 5♠ is worth the points."

  - id: too-careful
    say:
      vi: "Bạn có một cây chốt an toàn tuyệt đối. Trước khi đánh nó, hãy tính xem mình còn bao nhiêu điểm."
      en: "You hold a perfectly safe chốt. Before you throw it, count the points that it would leave you."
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
      vi: "Đánh 2♠ thì còn 16 điểm chứ không phải 8. Chênh vài điểm thì cứ chọn cây lành; chênh nhiều mà cây to cũng khó bị ăn thì nên liều."
      en: "Throwing 2♠ leaves 16 points instead of 8. Pay a few points for safety, but not this many against so small a risk."
