phom: 1
lesson: live-ca
title: {vi: "Giữ cửa chờ", en: "Keep your outs"}
terms: [cua-cho, ca, ca-song, ca-chet, lot-khe]
learnt:
  vi: "Đếm cửa chờ chứ đừng đếm cạ, và nhớ trừ những cây đã ra. Chưa đến lượt hạ thì đánh cây rác làm mất ít cửa nhất."
  en: "Count outs, not cạ, and leave out the cards already gone. Before your laying turn, throw a rác that loses the fewest outs."
earlier_questions: [one-gone, in-a-phom, count-both, low-but-dead, one-or-two, own-discard]
steps:
  - id: idea
    teaches: [ca-song]
    say:
      vi: "Cây chưa thấy mà ghép được với hai cây rác của bạn thành phỏm là một cửa chờ. Cạ còn cửa là cạ sống: 5♠ 6♠ dưới đây còn một cửa, là 4♠. Đôi 10 hết cửa, là cạ chết."
      en: "An out is an unseen card that makes a phỏm with two of your rác. A cạ with an out is a live cạ, cạ sống: below, 5♠ 6♠ has one out, 4♠. The tens have none, and are dead."
    show: {hand: 5s 6s 10h 10c, seen: 7s 10d 10s}

  - id: one-gone
    say:
      vi: "Đôi 9 vốn có hai cửa, nhưng 9♦ đã ra mất rồi."
      en: "A pair of 9s starts with two outs, but 9♦ has been thrown."
    ask: completes
    hand: 9h 9s
    seen: 9d
    expect: 9c

  - id: in-a-phom
    say:
      vi: "Bạn đang chờ lọt khe 5♣ 7♣. Nhớ nhìn cả những phỏm đã hạ."
      en: "Take the lọt khe 5♣ 7♣. Look at the laid phỏm as well as the discards."
    ask: completes
    hand: 5c Jh 2s 7c Qh 2d Kh 9s 2h
    cards: 5c 7c
    seen: 4c 8c 10d Ks
    table: [6h 6s 6c]
    expect: none
    then:
      vi: "Lọt khe chỉ có một cửa nên dễ chết. A-2 và Q-K cũng vậy."
      en: "A lọt khe has a single out, so it dies easily. So do A-2 and Q-K."

  - id: count-both
    say:
      vi: "Bạn có hai cạ: 3♦ 4♦ và đôi Q. Tìm cửa chờ của cả hai."
      en: "You have two cạ, 3♦ 4♦ and the queens. Find the outs of both."
    ask: completes
    hand: Qh 3d 8s 7s Qs 10c 4d 9s Ah
    cards: 3d 4d Qh Qs
    seen: 5h 2d Kd 6d Qc Jh 5s
    expect: 5d Qd
    then:
      vi: "Hãy đếm cửa, đừng đếm cạ: hai cạ này mới bằng một đôi còn nguyên."
      en: "Count outs, not cạ: these two have no more than one untouched pair."

  - id: weighing
    say:
      vi: "“Giữ cửa chờ”: chưa đến lượt hạ thì đánh cây rác nào làm mất ít cửa chờ nhất. Dưới đây, đôi 10 nặng hơn nhưng có hai cửa, còn 7♣ 9♣ chỉ có một. Đánh 9♣."
      en: "“Keep your outs”: before your laying turn, throw a rác that loses the fewest outs. Below, the tens are heavier but have two outs, and 7♣ 9♣ has one. Throw 9♣."
    show: {hand: 7c 9c 10h 10s}

  - id: no-out-lost
    say:
      vi: "Có một cây rác bỏ đi không mất cửa nào."
      en: "One of your rác costs no out."
    ask: best-discard
    record:
      hands:
        - 2d 2s 3d 3s 4d 5d 5s 7c 9s Jc
        - Ah 4h 7d 8c 10h 10c Jh Qh Ks
        - 3h 3c 5h 6s 6c 9c Qd Qs Kd
        - 4s 4c 5c 6d 7s 8d 8s 9h 9d
      stock: 2h 2c 10s 10d Ac As Js 8h Kc Kh Qc Jd 7h Ad 6h
      moves: [Jc, draw, 7d, draw, 9c, eat]
    expect: 6d
    then:
      vi: "7♦ đã ra, nên 6♦ 8♦ là cạ chết."
      en: "7♦ has been thrown, so 6♦ 8♦ is dead."

  - id: low-but-dead
    say:
      vi: "Có hai phỏm rồi thì cửa nào về cũng ù, nên huấn luyện viên gọi là “Chờ ù”. Bạn phải xé một cạ."
      en: "With two phỏm, any out makes you ù, so the coach says “Wait for ù”. One of your cạ must be broken."
    ask: best-discard
    record:
      hands:
        - 2s 4c 5h 7c 8h 9c 10h 10d Qd Kc
        - 2h 8d 9h 9d 9s Jh Jc Qc Kh
        - Ad 2d 3h 5d 5c 10s 10c Js Ks
        - Ac 2c 3d 4d 6h 6s 7h Qh Qs
      stock: 8s 4h 6d Ah 3c Kd Jd 3s 7d As 6c 7s 4s 5s 8c
      moves: [Kc, eat, 8d, draw, 3h, draw, Qs, draw, 6d, draw]
    expect: 2h
    then:
      vi: "Hoa đã đánh 3♥ nên A♥ 2♥ chết rồi. J♥ K♥ nặng thật, nhưng Q♥ mà về là bạn ù."
      en: "Hoa's 3♥ killed A♥ 2♥. J♥ K♥ is heavy, but Q♥ would make you ù."

  - id: one-or-two
    say:
      vi: "Lần này cả hai cạ đều sống."
      en: "This time both cạ are live."
    ask: best-discard
    record:
      hands:
        - 2h 2c 5d 7s 7c 8d 8c 10s Kh Kd
        - As 3s 3c 4d 5s 8h 10c Qh Qd
        - Ac 3d 4h 4c 6d 6c 10d Js Ks
        - Ah 2d 5h 6h 6s 7d 9h 10h Kc
      stock: 5c Qs 8s 4s Qc 2s 9d 7h Ad 9s Jh 3h 9c Jc Jd
      moves: [10s, draw, 8h, draw, 3d, draw, 7d, eat, 5d, eat, 10c, draw, 10d, draw, 2d, eat]
    expect: 8d
    then:
      vi: "Đôi 8 còn một cửa, đôi K còn hai."
      en: "The 8s have one out, and the kings two."

  - id: own-discard
    say:
      vi: "Ai cũng muốn tống đôi K đi. Soát hết các cây đã ra rồi hãy quyết."
      en: "Anybody would itch to shed the kings. Check every discard first."
    ask: best-discard
    record:
      hands:
        - 3d 6c 7h 7s 7c 8h 8s 10c Kd Ks
        - 2d 3c 4c 6h 6d 7d 10h Jh Jd
        - 2s 4h 4d 5d 9c Jc Qd Qc Kc
        - As 2h 5s 5c 8c 9h 10s Js Qs
      stock: Qh 4s 3s 2c Ac Ah Kh 3h 9s 5h Ad 6s 9d 8d 10d
      moves: [10c, draw, 2d, draw, 9c, draw, 9h, eat, 3d, draw, Jd, draw, Qd, draw, 8c, eat, 8s, draw, 7d, draw,
        3h, eat, As, draw]
    expect: 9s
    then:
      vi: "Chính bạn đã đánh 8♠, nên 7♠ 9♠ chết rồi. Nhớ đếm cả cây mình đánh."
      en: "You threw 8♠ yourself, so 7♠ 9♠ is dead. Count your own discards too."
