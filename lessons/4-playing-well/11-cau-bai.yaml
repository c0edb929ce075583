phom: 1
lesson: cau-bai
title: {vi: "Cây lành và câu bài", en: "A safe card, and câu bài"}
terms: [cay-lanh, cau-bai, cua-tren]
learnt:
  vi: "Từ lượt đánh thứ hai, trong những cây mất ít cửa nhất, có cây lành thì đánh. Đừng vì câu bài mà bỏ cửa chờ."
  en: "From your second discard on, among the rác that lose the fewest outs, prefer a safe one. Never give up an out for bait."
earlier_questions: [the-catch, from-above, free-bait, bait-or-points, costly-bait, baited]
steps:
  - id: risk
    say:
      vi: "“Có cây lành thì đánh”: từ lượt đánh thứ hai, trong những cây mất ít cửa nhất, ưu tiên cây mà nhiều nhất chỉ 1 cạ ăn được. Đừng để dành nó làm chốt. Dưới đây, đánh 8♣: nó còn một cạ ăn được, 10♥ thì tới sáu."
      en: "“Take a safe card”: from your second discard on, among the rác that lose the fewest outs, prefer one that at most 1 cạ could eat. Do not save it for the chốt. Below, throw 8♣: one cạ could eat it, and six could eat 10♥."
    show: {hand: 2s 3s 4s Kd Kc 8c 10h, seen: 8d 8s 7c}

  - id: safe-first
    say:
      vi: "Mấy cây rác bỏ đi đều không mất cửa nào. Trong số ấy, hãy đánh cây lành."
      en: "Several of your rác cost no out. Throw a safe one."
    ask: best-discard
    record:
      hands:
        - Ad 4h 4s 4c 5s 7d 8c 9d 10h 10d
        - 2d 2c 3h 3s 3c 7s 8s Qh Qd
        - Ah As 3d 5c 6d 8h 9s 10c Jh
        - 2h 2s 5h 5d 7h 9h Jc Qs Ks
      stock: 9c Qc 6c Kd Ac 6s 7c Jd Kh Kc 8d Js 4d 10s 6h
      moves: [8c, draw, 9c, draw, Jh, draw, Jc, draw, 7d, draw, Ac, eat, 9s, draw, 6c, draw]
    expect: 7c

  - id: idea
    teaches: [cau-bai]
    say:
      vi: "Câu bài là đánh một cây cùng số với cây mình chờ, để Lan tưởng số ấy lành mà đánh ra. Dưới đây, 8♠ là cây mồi để câu 8♦ cho cạ 6♦ 7♦."
      en: "Câu bài, or baiting, is throwing a card of the rank that you wait for, so that Lan takes the rank for safe. Below, 8♠ is bait for 8♦, which 6♦ 7♦ would eat."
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
      vi: "Đánh J♠ là thành mồi câu J♥."
      en: "Your J♠ would be bait for J♥."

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
      vi: "Chỉ còn đúng một cạ ăn được J♥, mà bẫy lại nằm ở đấy."
      en: "The one possible cạ left is the trap."

  - id: worth
    say:
      vi: "Câu bài hầu như chẳng được gì, nên không có trong Bí kíp. Đừng vì câu mà bỏ cửa chờ. Dưới đây, đem 8♠ đi câu 8♦ là mất cửa 8♥."
      en: "Baiting wins next to nothing, so it is not in the playbook. Never give up an out for it. Below, 8♠ as bait for 8♦ would lose the out 8♥."
    show: {hand: 6d 7d 8s 8c Kh}

  - id: costly-bait
    say:
      vi: "8♣ 9♣ ăn được 7♣, mà bạn lại có 7♠ để làm mồi. Nhưng mồi cũng có cái giá của nó."
      en: "8♣ 9♣ waits for 7♣, and you have 7♠ for bait. But bait can have a price."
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
      vi: "Đừng đổi một cửa chờ có thật lấy cái bẫy chưa chắc ai mắc."
      en: "Do not trade a real out for a trap that may catch nobody."

  - id: free-bait
    say:
      vi: "Bạn chỉ thiếu một cây là ù. Giữa 3♠ và 7♦, một cây còn giúp được ù tròn. Hãy đánh cây kia."
      en: "You are one card from ù. One of 3♠ and 7♦ could help to make it ù tròn. Throw the other."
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
      vi: "Ngoại lệ hiếm của “Giữ cây nhỏ”: bỏ 3♠ là vì ù tròn, không phải để câu."
      en: "A rare exception to “Keep small cards”: 3♠ goes for the sake of ù tròn, not as bait."

  - id: bait-or-points
    say:
      vi: "Một ca sát nút: trong hai cây không mất cửa nào, lần này hãy chọn cây lành hơn."
      en: "A close call. Of the two rác that cost no out, this time take the safer."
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
      vi: "Lại một ngoại lệ hiếm: 2♥ lành hơn Q♦, và chỉ lợi hơn một chút. Câu được 2♠ chỉ là tiện thể."
      en: "Another rare exception: 2♥ is safer than Q♦, and only just the better discard. The bait for 2♠ is only a bonus."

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
      vi: "Hoa khó có đôi 4, nhưng vẫn có thể cầm cạ rô. Chỉ 2♣ là không ai ăn được, nên lần này phá lệ, cây nhỏ cũng đánh."
      en: "Hoa hardly holds two 4s, but may hold a diamond cạ. Only 2♣ cannot be eaten, so as an exception the small card goes."
