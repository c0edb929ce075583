phom: 1
lesson: gui
title: {vi: "Gửi và gửi nối", en: "Gửi, and chains of sends"}
terms: [gui]
learnt:
  vi: "Hạ phỏm rồi mới được gửi, gửi xong mới đánh. Cây vừa gửi có thể mở đường cho cây sau; cây đã ăn thì không được gửi."
  en: "Lay a phỏm first, then send, then discard. One sent card may open the way for the next, but an eaten card can never be sent."
steps:
  - id: idea
    say:
      vi: "Hạ được ít nhất một phỏm rồi, bạn có quyền gửi: ghép cây rác của mình vào một phỏm đang nằm trên bàn, của ai cũng được, miễn ghép xong vẫn là phỏm. Cây gửi đi không tính điểm nữa. Gửi xong mới đánh."
      en: "Once you have laid a phỏm, you may send (gửi): add a rác card to a phỏm on the table, whoever laid it, so long as the result is still a phỏm. A sent card no longer counts against you. Send first, then discard."
    show: {hand: Qc 4d 9s 2h, laid: [5c 6c 7c, 10h 10d 10s], table: [Qh Qd Qs]}

  - id: fourth-queen
    say:
      vi: "Bạn đã hạ hai phỏm. Trên bàn có ba cây Q đang thiếu cây thứ tư."
      en: "You have laid two phỏm. Three queens on the table have room for the fourth."
    ask: send
    hand: Qc 4d 9s 2h
    laid: [5c 6c 7c, 10h 10d 10s]
    table: [Qh Qd Qs]
    expect: Qc
    then:
      vi: "Bớt được 12 điểm, mà sau đó bạn vẫn được đánh đi một cây nữa."
      en: "That is 12 points gone, and you still have your discard to come."

  - id: near-misses
    say:
      vi: "Phỏm dọc thì nhận thêm ở hai đầu. Dò từng cây xem."
      en: "A phỏm dọc grows at its two ends. Try each card."
    ask: send
    hand: As 8d 5c 10h 9s 2c 7h
    laid: [4h 4d 4s]
    table: [Js Qs Ks, 5s 6s 7s]
    expect: none
    then:
      vi: "A♠ không nối sau K♠ được, 9♠ còn thiếu 8♠ hoặc 10♠ bắc cầu, còn 8♦ và 10♥ thì đúng số nhưng sai chất."
      en: "A♠ cannot follow K♠, 9♠ needs 8♠ or 10♠ as a bridge, and 8♦ and 10♥ have the right rank but the wrong suit."

  - id: chain
    say:
      vi: "Gửi từng cây một, và mỗi lần gửi phỏm lại dài ra. Hãy tính cả những cây phải chờ cây khác đi trước."
      en: "Cards are sent one at a time, and each makes the phỏm longer. Include any that must wait for another to go first."
    ask: send
    hand: 9h 3s Jh 8h Kd 6c As
    laid: [2h 2d 2c]
    table: [5h 6h 7h]
    expect: 8h 9h
    then:
      vi: "Đó là gửi nối. Dây đứt ở đâu thì dừng ở đó: thiếu 10♥ nên J♥ đành nằm lại."
      en: "That is a chain. It stops at the first gap: with no 10♥, J♥ stays in your hand."

  - id: both-ends
    say:
      vi: "Bạn hạ sau cùng, trên bàn đã bày nhiều phỏm."
      en: "You are the last to lay, and the table is full of phỏm."
    ask: send
    hand: 4c Jd 9c 8s 5c Kh 2h
    laid: [3s 3d 3h]
    table: [6c 7c 8c, Js Jh Jc, 5d 6d 7d]
    expect: 4c 5c 9c Jd
    then:
      vi: "Một dây nối được ở cả hai đầu. Hạ càng muộn càng nhiều chỗ gửi; nhà hạ đầu thì chưa có phỏm nào của ai để nhờ."
      en: "A run can grow both ways. The later you lay, the more places there are; the first to lay has nobody else's phỏm to use."

  - id: two-places
    say:
      vi: "Có cây gửi được vào hai nơi. Lần này bạn tự đi hết lượt hạ."
      en: "One card here fits in two places. Play the whole laying turn yourself."
    ask: finish
    hand: 3c 10s Kh 4c 9s 2d 5c Ah 6d Qd
    table: [9h 9d 9c, 6s 7s 8s]
    expect: 21
    then:
      vi: "Gửi 9♠ vào bộ 9 là cụt đường. Gửi vào dây bích thì 10♠ được đi theo."
      en: "On the nines, 9♠ is a dead end. On the spade run, it takes 10♠ along."

  - id: eaten-stays
    say:
      vi: "Có một ngoại lệ: cây đã ăn phải nằm trong phỏm của chính bạn, không đem gửi được. Ván này bạn đã ăn 8♥."
      en: "There is one exception: an eaten card belongs in a phỏm of your own, and can never be sent. In this hand you ate 8♥."
    ask: finish
    hand: 8s 9h 2c 8h Kd 8d 4s 8c Ad 3d
    eaten: 8h
    table: [5h 6h 7h]
    expect: 19
    then:
      vi: "8♥ không sang dây cơ được, nên 9♥ cũng kẹt lại theo."
      en: "8♥ cannot join the heart run, so 9♥ is stranded as well."

  - id: drill
    generate: {ask: send, count: 2, level: medium}

  - id: look-before-laying
    say:
      vi: "Bạn chưa ăn cây nào, và vừa bốc được cây 6 thứ tư. Đẹp quá!"
      en: "You have eaten nothing, and have just drawn the fourth six."
    ask: finish
    hand: 6d Kh 6s 7c 2d 6h 9s Ah 4h 6c
    table: [3c 4c 5c, 10h 10d 10c]
    expect: 16
    then:
      vi: "Hạ cả bốn cây 6 là ôm lại 7♣. Ba cây đã đủ phỏm; để 6♣ đi mở đường thì bớt thêm 7 điểm."
      en: "Lay all four sixes and 7♣ is stuck. Three are enough for a phỏm, and using 6♣ as a bridge saves 7 more points."
