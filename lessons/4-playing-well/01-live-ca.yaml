phom: 1
lesson: live-ca
title: {vi: "Cạ sống, cạ chết", en: "Live and dead cạ"}
terms: [ca, ca-song, ca-chet, ca-an-duoc, lot-khe]
steps:
  - id: idea
    teaches: [ca-song]
    say:
      vi: "Muốn đánh hay, trước hết phải nhìn bàn. Cây nào đã nằm lại trên bàn, dù là cây đánh, cây ăn hay cây hạ, thì không về tay bạn nữa. Cạ của bạn còn cây chờ là cạ sống: 5♠ 6♠ dưới đây vẫn chờ được 4♠. Hết cây chờ, như đôi 10, là cạ chết, chỉ còn là hai cây rác."
      en: "Playing well starts with watching the table. A card that lies face up, whether thrown, eaten or laid, will not come to you again. A cạ of yours with a card still to wait for is a live cạ, cạ sống: below, 5♠ 6♠ has one live card, 4♠. A cạ with none, like the tens, is dead, and is just two rác."
    show: {hand: 5s 6s 10h 10c, seen: 7s 10d 10s}

  - id: one-gone
    say:
      vi: "Đôi 9 vốn chờ hai cây, nhưng 9♦ đã ra mất rồi."
      en: "A pair of 9s starts with two cards to wait for, but 9♦ has been thrown."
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
      vi: "Lọt khe chỉ chờ đúng một cây nên dễ chết nhất. A-2 và Q-K cũng vậy, vì chỉ nối được một đầu."
      en: "A lọt khe waits for a single card, so it dies easily. So do A-2 and Q-K, which can grow at one end only."

  - id: count-both
    say:
      vi: "Bạn có hai cạ: 3♦ 4♦ và đôi Q. Đếm cây chờ của cả hai cạ xem."
      en: "You have two cạ, 3♦ 4♦ and the queens. Count for both."
    ask: completes
    hand: Qh 3d 8s 7s Qs 10c 4d 9s Ah
    cards: 3d 4d Qh Qs
    seen: 5h 2d Kd 6d Qc Jh 5s
    expect: 5d Qd
    then:
      vi: "Đừng đếm số cạ, hãy đếm số cây chờ. Hai cạ này cộng lại mới bằng một đôi còn nguyên."
      en: "Count live cards, not cạ. These two together are worth no more than one untouched pair."

  - id: weighing
    say:
      vi: "Từ đây có những câu do huấn luyện viên chấm: mỗi nước nó đánh thử với máy hàng nghìn lần, xem nước nào được nhiều chip hơn. Tính ra thì thêm một cây chờ thường lợi hơn bớt vài điểm rác. Dưới đây, đôi 10 nặng hơn 7♣ 9♣ bốn điểm, nhưng chờ hai cây chứ không phải một."
      en: "From here on the coach judges some questions. It plays each move out thousands of times against bots and compares the chips. It finds that a live card is usually worth more than a few points of rác. Below, the tens count 4 more than 7♣ 9♣, but wait for two cards and not one."
    show: {hand: 7c 9c 10h 10s}

  - id: their-ca
    teaches: [ca-an-duoc]
    say:
      vi: "Huấn luyện viên còn đếm cả cạ của Hoa, cửa dưới của bạn. Cạ nào ăn được cây bạn định đánh, mà cả hai cây của nó bạn đều chưa thấy, thì Hoa có thể đang cầm: gọi là cạ ăn được. Dưới đây K♥ đã ra, nên K♣ còn hai cạ ăn được là K♦ K♠ và J♣ Q♣. Càng ít cạ như thế, cây bạn đánh càng khó bị ăn."
      en: "The coach also counts what Hoa, your cửa dưới, might hold. If a cạ could eat your discard and you have seen neither of its cards, it is a possible cạ, cạ ăn được. Below, with K♥ out, K♣ has two: K♦ K♠ and J♣ Q♣. The fewer there are, the safer the discard."
    show: {hand: 4h 5h 6h 2s Kc, seen: Kh}

  - id: low-but-dead
    say:
      vi: "Hai phỏm, hai cạ: một cạ nhẹ điểm, một cạ nặng. Phải bỏ một."
      en: "Two phỏm and two cạ, one light and one heavy. One of them has to give."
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
      vi: "Lần này cả hai cạ đều sống. Nhưng cạ nào dễ về hơn?"
      en: "This time both cạ are live. Which is likelier to come in?"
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
      vi: "Đôi 8 chỉ còn chờ một cây, đôi K còn hai. Được thêm một cây chờ ù thì ôm nặng hơn mấy điểm cũng đáng."
      en: "The 8s wait for one card and the kings for two. A second way to ù is worth the extra points."

  - id: own-discard
    say:
      vi: "Nọc sắp cạn, ai cũng muốn tống đôi K đi. Soát hết các cây đã ra rồi hãy quyết."
      en: "The nọc is running low, and anybody would itch to shed the kings. Check every discard first."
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
      vi: "Chính bạn đã đánh 8♠, nên 7♠ 9♠ chết rồi. Đếm bài hay sót nhất là cây tự tay mình đánh."
      en: "You threw 8♠ yourself, so 7♠ 9♠ is dead. Your own discards are the easiest ones to leave out of the count."
