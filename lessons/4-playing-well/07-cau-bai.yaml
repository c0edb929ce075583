phom: 1
lesson: cau-bai
title: {vi: "Câu bài", en: "Câu bài: baiting"}
terms: [cau-bai, cua-tren]
steps:
  - id: idea
    teaches: [cau-bai]
    say:
      vi: "Bạn đọc bài Hoa thì Lan cũng đọc bài bạn, thế nên mới có câu bài: đánh một cây cùng số với cây mình đang chờ, để Lan tưởng số ấy lành mà đánh ra. Cây đánh để nhử gọi là cây mồi. Dưới đây, đánh 8♠ làm mồi là để câu 8♦ cho cạ 6♦ 7♦."
      en: "You read Hoa, and Lan reads you. Câu bài, or baiting, makes use of that: you throw a card of the same rank as one that you wait for, so that Lan takes the rank for safe and throws it too. Below, 8♠ is bait for 8♦, which 6♦ 7♦ would eat."
    show: {hand: 6d 7d 8s}

  - id: the-catch
    say:
      vi: "Muốn câu thì phải biết mình cần gì đã. Bạn đang có cạ 9♥ 10♥."
      en: "Before you bait, know what you want. Take the cạ 9♥ 10♥."
    ask: completes
    hand: 9h 10h Js 3c 3d 3s 6d Ac 5s Kd
    cards: 9h 10h
    expect: 8h Jh
    then:
      vi: "Bạn đang có J♠ là cây thừa. Đánh nó đi là thành mồi câu J♥."
      en: "Your J♠ is a spare card. Thrown, it becomes bait for J♥."

  - id: from-above
    say:
      vi: "Giờ thử ngồi vào chỗ Lan. Cửa dưới vừa đánh J♠, bạn lại cầm J♣, nên J♥ trông rất lành."
      en: "Now sit in Lan's chair. Your cửa dưới has just thrown J♠ and you hold J♣, so your J♥ looks safe."
    ask: threats
    hand: Jh 4d 5d 6d Jc 2s 7c 7s Ah 8c
    cards: Jh
    seen: Js Qh Kc
    expect: 9h 10h
    then:
      vi: "J♠ đã ra, J♣ ở tay bạn, nên hết lo phỏm ngang. Q♥ cũng ra rồi. Chỉ còn đúng một cạ ăn được J♥, mà bẫy lại nằm ở đấy."
      en: "With J♠ out and J♣ in your hand, no pair can eat J♥, and Q♥ is out too. The one possible cạ left is the trap."

  - id: worth
    say:
      vi: "Câu bài không lợi hại như người ta đồn. Tính trung bình, lấy cây thừa làm mồi chẳng hơn gì đánh cây thừa to nhất. Xé cạ sống để làm mồi thì lỗ, mỗi lần chừng một phần tư chip. Vậy chỉ câu khi tiện tay, đừng vì câu mà bỏ cây chờ. Dưới đây, đem 8♠ đi câu 8♦ là vỡ đôi 8, mất cây chờ 8♥."
      en: "Baiting gets more praise than it earns. On average, using a spare card as bait does no better than throwing your highest spare card. Breaking a live cạ for bait loses about a quarter of a chip. So bait only when it comes free, and never give up a live card for it. Below, 8♠ as bait for 8♦ would break your pair and give up 8♥."
    show: {hand: 6d 7d 8s 8c Kh}

  - id: free-bait
    say:
      vi: "Bạn chỉ thiếu một cây là ù, và có hai cây thừa. Cây nào giữ lại vẫn còn có ích?"
      en: "You are one card from ù, with two spare cards. Which is still worth keeping?"
    ask: best-discard
    record:
      hands:
        - 2d 3c 4s 5h 5c 7c 9d 9s 10h Kd
        - 2s 5s 6h 6d 7h Jh Js Jc Qd
        - 2h 2c 3d 4h 8d 8s 9c 10s Kc
        - Ah As 3s 4d 5d 7d 10c Kh Ks
      stock: Ad 6c 9h Qh 3h Ac 8h 8c Jd Qs 7s 4c Qc 10d 6s
      moves: [Kd, draw, Qd, draw, Kc, eat, 10c, draw, 10h, draw, Qh, draw, 9c, draw]
    expect: 3s
    then:
      vi: "Mồi 3♠ chỉ là phụ: giữ 7♦ thì 6♦ về là ù tròn."
      en: "The bait is a side issue: keep 7♦, and 6♦ makes you ù tròn."

  - id: bait-or-points
    say:
      vi: "Bạn đã ăn hai cây, nên Lan đang cố tìm cây nào trông thật lành."
      en: "You have eaten two cards, so Lan is hunting for whatever looks safest."
    ask: best-discard
    record:
      hands:
        - Ac 4h 4c 5s 5c 6c 7h 7s 8d Qc
        - 2d 4s 6d 8h 8c 10d 10c Js Qs
        - Ah 2c 7d 10h Jd Jc Kh Kd Kc
        - As 2h 3s 5d 9h 9d 9c Jh Qd
      stock: 7c 8s 9s Ad 6s 3d 3c 3h 6h 2s Qh 5h 4d 10s Ks
      moves: [8d, eat, 4s, draw, 10h, eat, 5d, eat, 6c, draw, 2d, draw, 9s, eat]
    expect: 2h
    then:
      vi: "2♥ khó bị ăn hơn Q♦, lại câu được 2♠ để ù. Mỗi bên lợi một chút."
      en: "2♥ is safer than Q♦, and fishes for 2♠ and ù. Each helps a little."

  - id: costly-bait
    say:
      vi: "8♣ 9♣ ăn được 7♣, mà bạn lại có 7♠ để làm mồi. Câu như thế có thiệt gì không?"
      en: "8♣ 9♣ waits for 7♣, and you have 7♠ for bait. Would that bait be free?"
    ask: best-discard
    record:
      hands:
        - 3h 3d 3s 4s 4c 6s 7s 8c 9c Qc
        - Ah 2d 6d 7h 8h 10s Jd Jc Qs
        - As 4h 5s 7d 9d 9s 10c Jh Kc
        - Ad Ac 2h 3c 5h 6c 10h Qd Ks
      stock: Kh 9h 5d 7c 6h Kd 5c Js 2c 8d 4d 8s Qh 2s 10d
    expect: Qc
    then:
      vi: "Đánh 7♠ là vỡ cạ 6♠ 7♠, mất cây chờ 8♠. Đừng đổi một cây chờ có thật lấy cái bẫy chưa chắc ai mắc."
      en: "7♠ waits with 6♠ for 8♠. Do not trade a real chance for a trap that may catch nobody."

  - id: baited
    say:
      vi: "Hoa vừa đánh 4♣, và bạn có sẵn một cây 4 để đánh theo."
      en: "Hoa has just thrown 4♣, and you have a 4 ready to follow it."
    ask: safest-chot
    record:
      hands:
        - As 2h 2s 2c 3h 3s 4d 7h Qc Kd
        - 3d 4s 4c 5d 5c 6s 8d 9d Js
        - 2d 8s 9s 9c 10d Jh Qh Qd Ks
        - Ah Ad 4h 8h 10h 10s 10c Qs Kh
      stock: Ac Kc Jd 5s 7s 8c 6c 5h 7c 3c 6h 7d 9h 6d Jc
      moves: [7h, draw, Js, draw, 2d, draw, 4h, eat, Qc, draw, Ac, draw, 9c, draw, Qs, draw, Kd, draw, 4c, draw,
        Ks, draw, Kh, draw]
    expect: 2c
    then:
      vi: "Người khác cũng biết câu. Hoa đánh 4♣ thì chắc không có đôi 4, nhưng vẫn có thể cầm cạ rô chờ 4♦."
      en: "Others can bait too. Her 4♣ speaks against a pair of 4s, and says nothing about a diamond run."
