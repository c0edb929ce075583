phom: 1
lesson: first-discards
title: {vi: "Đánh cây nào trước", en: "What to discard first"}
terms: [rac, ca, danh]
steps:
  - id: idea
    say:
      vi: "Người ta hay dạy: rác to đánh trước. Câu ấy chỉ đúng một nửa. Trước hết hãy tìm cây thừa, tức là cây bỏ đi mà không mất cây chờ nào. Cây lẻ, không dính vào cạ hay phỏm nào, thì lúc nào cũng là cây thừa. Có vài cây thừa thì mới đánh cây to nhất trong số đó. Dưới đây, giữ đôi Q; 9♦ và 2♥ đều thừa, nên đánh 9♦."
      en: "Table lore says to throw high cards first. That is half right. First look for a spare card: one that can go without costing you any card that you wait for. Only among spare cards should you pick the highest. Below, the queens are a cạ, while 9♦ and 2♥ are spare: throw 9♦."
    show: {hand: 3c 4c 5c Qh Qs 9d 2h}

  - id: high-and-spare
    say:
      vi: "Bạn vừa ăn 8♠. Trong bốn cây rác, có một cây vừa to vừa chẳng dính vào cạ nào."
      en: "You have just eaten 8♠. Of your four rác, one is both high and in no cạ."
    ask: best-discard
    record:
      hands:
        - Ad Ac 2h 4h 5h 8s 9d 9c Qd Ks
        - 4s 5d 5s 6c 7c 8h 8d 8c Qs
        - As 3h 3d 3c 4c 9h 10c Jd Kh
        - 2d 3s 4d 5c 7s Jh Jc Kd Kc
      stock: 7h 9s Js 10h 6s 2c Qc 6d 7d 6h 10s 2s 10d Ah Qh
      moves: [8s, eat]
    expect: Qs

  - id: low-and-spare
    say:
      vi: "Bạn vừa ăn 4♣. Lần này cây to nhất lại không phải cây thừa."
      en: "You have just eaten 4♣. This time the highest card and the spare card are not the same."
    ask: best-discard
    record:
      hands:
        - Ah Ad 3c 8d 8s 9d 10h 10d Qh Kd
        - 4c 5d 6d 6s 7s 9h 9c Jd Js
        - 2d 2c 5s 5c 6c 8h 8c Qs Qc
        - 3h 6h 7h 10s Jh Jc Qd Kh Kc
      stock: 2s As 5h Ac 9s 10c 4h 7d 2h 3s 4s 7c 3d 4d Ks
      moves: [Kd, draw, 4c, eat]
    expect: 5s
    then:
      vi: "Mới lượt đầu, còn kịp bỏ đôi Q nếu nó không thành. Còn xé bây giờ là mất đứt hai cây chờ."
      en: "There is still time to shed the queens if nothing comes. Breaking them now loses two live cards for good."

  - id: shared-wait
    say:
      vi: "Ba cây 4♠ 5♠ 7♠ là hai cạ. Nhưng thật ra chờ được những cây nào?"
      en: "4♠ 5♠ 7♠ make two cạ. But how many cards do they really wait for?"
    ask: completes
    hand: 9h 4s Qd 7s 9d 2c 5s Kd 9c Jh
    cards: 4s 5s 7s
    expect: 3s 6s
    then:
      vi: "Riêng 4♠ 5♠ đã chờ đủ hai cây ấy. Vậy 7♠ tuy nằm trong cạ mà vẫn là cây thừa."
      en: "4♠ 5♠ alone waits for both. So 7♠ is in a cạ, and is spare all the same."

  - id: all-in-ca
    say:
      vi: "Cây rác nào của bạn cũng có cạ. Vẫn có một cây bỏ đi mà không mất gì."
      en: "Every one of your rác is in a cạ. Still, one can go at no cost."
    ask: best-discard
    record:
      hands:
        - 4d 6c 8d 8s 9h 9d 10c Qd Qc Kd
        - Ad As Ac 3h 3s 5h 6s 9c Kc
        - 2h 2s 2c 3c 4s 7c 8c 10h Jc
        - 4h 6h 7h 7s 9s 10d 10s Jh Jd
      stock: Kh 5s 5d Js 7d 8h Qh 4c Ks Ah Qs 6d 2d 5c 3d
      moves: [6c, draw, 9c, eat, Jc, eat]
    expect: 4h
    then:
      vi: "4♥ 6♥ chờ 5♥, mà 6♥ 7♥ cũng chờ cây ấy rồi."
      en: "4♥ 6♥ waits for 5♥, and 6♥ 7♥ has that covered already."

  - id: risk
    say:
      vi: "Cứ năm cây đánh ra thì chừng một cây bị ăn. Lượt đầu, hai cây thừa xấp xỉ điểm thì đánh cây nào cũng thế. Từ lượt hai, đánh cây lành, tức là cây khó bị ăn, lợi hơn một chút. Để dành nó làm chốt thường lại thiệt. Dưới đây 8♣ lành hơn 10♥: chỉ còn một cạ ăn được, so với sáu."
      en: "About one discard in five is eaten. On your first turn, two spare cards close in points come out even, whatever their risk. From the second turn the safer one pays a little. Saving a safe card for the chốt loses on average. Below, 8♣ is the safer: it has one possible cạ, and 10♥ has six."
    show: {hand: 2s 3s 4s Kd Kc 8c 10h, seen: 8d 8s 7c}

  - id: third-turn
    say:
      vi: "Lượt thứ ba, lượt sau là hạ. Bạn có hai cây thừa."
      en: "Your third turn, and you lay on the next. You have two spare cards."
    ask: best-discard
    record:
      hands:
        - 2h 4h 5h 5d 5s 8s 9s Jd Qh Qd
        - 3c 4c 6d 6c 7d 8c 10h Jc Kd
        - Ad 2d 4d 4s 7h 7c 10d 10c Kc
        - Ah 2c 3h 3s 5c 6h 9d 9c Jh
      stock: Js 2s Qs 7s 8h 6s 10s As Ac 9h 3d Kh 8d Qc Ks
      moves: [Qd, draw, Kd, draw, Kc, draw, Qs, draw, Qh, draw, Jc, draw, 10c, draw, Jh, draw]
    expect: Jd
    then:
      vi: "Cùng là cây thừa thì câu “rác to đánh trước” đúng. J♦ lại còn khó bị ăn, vì J♣ và J♥ đều đã ra."
      en: "Between spare cards, “high first” holds. J♦ is hard to eat as well, with J♣ and J♥ both out."

  - id: follow-the-king
    say:
      vi: "Lan mở màn bằng K♠. Bạn cũng có một cây K, tiện tay là đánh theo ngay: vừa bớt 13 điểm, vừa khó bị ăn hơn vì đã ra một cây K."
      en: "Lan opens with K♠. It would feel natural to throw your king after hers: it sheds 13 points, and with one king out, fewer pairs can eat it."
    ask: best-discard
    record:
      hands:
        - 2h 3h 4c 6c 8s 9s 10d 10s Jh Ks
        - Ah 4h 4s 5h 9c 10c Qd Qs Kd
        - 2c 3d 6h 7d 7c Jd Js Jc Qc
        - Ad As 2d 5s 6d 7h 8c Qh Kh
      stock: 9d 5d 3c 2s 9h 3s 10h 6s Kc 7s 8d 5c Ac 8h 4d
      moves: [Ks, draw]
    expect: Ah
    then:
      vi: "K♦ đang cùng Q♦ chờ J♦. Cây A chỉ 1 điểm nên ai cũng tiếc, nhưng ở đây nó chẳng chờ gì cả."
      en: "K♦ waits with Q♦ for J♦. Everybody clings to an ace for its single point, but this one waits for nothing."
