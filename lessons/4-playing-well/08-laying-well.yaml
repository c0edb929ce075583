phom: 1
lesson: laying-well
title: {vi: "Hạ cho khéo", en: "Laying well"}
terms: [ha, gui, u-tron]
steps:
  - id: idea
    say:
      vi: "Phỏm bạn hạ là chỗ cho nhà sau gửi, nên có người khuyên giấu bớt phỏm đi. Đừng nghe: giữ lại cả một phỏm mất trung bình hơn 2 chip. Trước hết hãy hạ và gửi sao cho mình ít điểm nhất. Chỉ khi hai cách bằng điểm nhau mới tính chuyện chặn gửi. Dưới đây, giấu dây cơ thì không ai gửi được 4♥ hay 8♥ vào đó, nhưng bạn ôm thêm 18 điểm."
      en: "What you lay gives later players somewhere to send, so some advise holding a phỏm back. Do not: that costs over 2 chips on average. First lay and send for your own fewest points. Think about denying gửi only when two ways leave you the same. Below, hiding the hearts stops anybody sending 4♥ or 8♥ to them, but adds 18 to your points."
    show: {hand: 5h 6h 7h Js Jd Jc 2s 4c 9d Kc}

  - id: lay-it-all
    say:
      vi: "Bạn hạ đầu, ba nhà kia đều đang chờ gửi. Kệ họ: cứ hạ cho hết."
      en: "You lay first, and all three others hope to send. Let them: lay everything."
    ask: best-lay
    record:
      hands:
        - As 2s 4h 7h 8d 8c 9s 10h Jc Qs
        - Ah 4d 4c 6s 8s 9d 10c Qh Qc
        - 2c 5d 6h 6d 7s 9h Kd Ks Kc
        - Ad 4s 5s 7d 7c 10d 10s Jh Jd
      stock: Qd 2d 3h Ac 3d 2h 5c 5h Js 9c 8h 6c 3s Kh 3c
      moves: [Jc, eat, 9d, draw, 7s, eat, Ad, draw, 10h, draw, 8s, draw, 9h, draw, 3d, draw, 9s, draw, Qh, draw,
        Qd, eat, Jh, draw, 7h, draw, 6s, eat, Ac, draw, 10s, eat, As, draw]
    expect: lay 4c 5c 6c; lay 9c 10c Jc Qc; discard 4d

  - id: make-a-bridge
    say:
      vi: "Bạn có bốn cây 8. Nhìn phỏm trên bàn trước khi hạ."
      en: "You hold four 8s. Look at the table before you lay them."
    ask: finish
    hand: 8h 9s 8d Kd 8c 2h 8s 4c Jh Ac
    table: [5s 6s 7s]
    expect: 18
    then:
      vi: "Hạ ba cây thôi, còn 8♠ đem gửi để bắc cầu cho 9♠. Cây thứ tư đặt vào đâu kéo theo được nhiều rác nhất thì đặt."
      en: "Lay only three, and send 8♠ as a bridge for 9♠. Put a fourth card wherever it takes the most rác with it."

  - id: set-or-run
    say:
      vi: "2♣ vào được hai phỏm, và cách nào cũng còn từng ấy điểm. Cách nào cho nhà khác ít chỗ gửi hơn?"
      en: "2♣ fits two phỏm, and both leave the same points. Which gives the others less to send to?"
    ask: best-lay
    record:
      hands:
        - 3d 5c 6h 6d 7s 8d 9h 9s Qh Qd
        - Ad 2s 4c 8h 9d 10d Jh Qs Ks
        - 2h 2d 2c 3s 5s 7d 7c 8s 10h
        - 3h 4d 5h 7h 8c Jd Js Kh Kc
      stock: 4h Ac Kd 10c Jc As 6c 10s 5d 4s Ah 3c 9c 6s Qc
      moves: [5c, draw, Jh, draw, 8s, draw, 4d, draw, 10c, draw, Jc, draw, 10h, draw, Jd, draw, 7s, draw, 8h,
        draw, 7c, eat, Js, eat, 9h, draw, 10d, draw]
    expect: lay 3s 4s 5s; lay 2h 2d 2c; discard 7d
    then:
      vi: "Bộ ba cây 2 chỉ nhận thêm 2♠, mà cây ấy đằng nào cũng gửi được vào dây bích. Dây tép thì mở thêm cửa cho 4♣."
      en: "The 2s can take only 2♠, which fits your spade run anyway. The club run would open a new door, for 4♣."

  - id: close-the-end
    say:
      vi: "8♦ hạ theo dây hay đem gửi thì điểm cũng như nhau. Hoa và Minh đều chưa hạ."
      en: "8♦ has two places to go, for the same points. Hoa and Minh have yet to lay."
    ask: best-lay
    record:
      hands:
        - 4d 5h 7h 8d 9d 10d Jh Qh Ks Kc
        - Ad 2d 2s 4h 4s 6d 7d 10h Qd
        - As Ac 3d 3s 5s 5c 9s Jc Qc
        - 2h 3c 4c 5d 6c 8c 9h 10s Jd
      stock: Qs 7s 2c 8h 3h Kh Ah 9c Kd 6h Js 8s 10c 6s 7c
      moves: [4d, eat, 10h, draw, 9s, draw, Jd, eat, Qh, draw, Ad, eat, Qs, draw, 10s, draw, Jh, draw, Qd, draw,
        Jc, draw, 6c, draw, 3h, draw, Kh, draw, Qc, draw, lay 8h 8s 8c, 9h, draw]
    expect: lay 9d 10d Jd; lay Kd Ks Kc; send 8d to 8h; discard 10c
    then:
      vi: "Gửi 8♦ sang bộ 8 thì dây rô của bạn bị bịt cả hai đầu, vì Q♦ đã ra. Để nó trong dây là mời người ta gửi 7♦."
      en: "With 8♦ on the 8s and Q♦ gone, your run is shut at both ends. Left in the run, 8♦ would invite 7♦."

  - id: round-price
    say:
      vi: "Ù được không có nghĩa là phải hô ngay. Bạn có thể đánh cây lẻ đi, mong lượt sau ù tròn. Chờ thế thì được gì? Ù thường được tất cả 15 chip; hãy tính xem Hoa ù tròn thì được bao nhiêu."
      en: "You need not call ù at once. You may discard the odd card and hope for ù tròn next turn. What is there to gain? A plain ù wins 15 chips in all; work out what Hoa's ù tròn wins."
    ask: pay
    players: 4
    ending: u_tron
    by: Hoa
    who: Hoa
    expect: 30
    then:
      vi: "Gấp đôi ù thường. Chờ mà trượt thì ba phỏm vẫn còn, lượt sau bạn vẫn ù thường được. Chỉ sợ nhà khác ù trước."
      en: "Twice a plain ù. If you wait and miss, your three phỏm remain, so you can still ù next turn. The danger is that somebody else gets there first."

  - id: wait-a-turn
    say:
      vi: "Chỉ nên chờ ù tròn khi nọc còn từ 8 cây trở lên, và có ít nhất ba cây chưa ra ghép được vào phỏm của bạn. Khi ấy chờ một lượt lợi trung bình chừng 1 chip. Muộn hơn, hoặc ít cây hơn, thì ù ngay. Bài dưới đây có năm cây ghép được: 2♠, 6♠, 7♥, J♥ và Q♥. Thử một ván ngắn nhé."
      en: "Wait for ù tròn only with 8 or more in the nọc, and at least three live cards that fit your phỏm. Then one turn's wait gains about a chip on average. Any later, or with fewer cards, take the ù at once. Five cards fit the phỏm below: 2♠, 6♠, 7♥, J♥ and Q♥. Now try a short hand."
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
            vi: "10♥ về là có phỏm thứ hai. Đánh 7♥, cây thừa to nhất, và giữ cạ 4♣ 5♣."
            en: "10♥ makes a second phỏm. Throw 7♥, your highest spare card, and keep 4♣ 5♣."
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
