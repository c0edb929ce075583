phom: 1
lesson: tonight-laying
title: {vi: "Hạ, gửi và móm", en: "Laying, gửi and móm"}
terms: [vong-ha, ha, gui, mom]
steps:
  - id: when
    say:
      vi: "Phỏm cứ giấu trên tay cho đến lượt hạ. Lấy bài xong, hãy nhìn nọc: còn ít cây hơn số người chơi (bàn bốn người là từ 3 cây trở xuống) thì đó là lượt hạ của bạn. Bạn đặt các phỏm ngửa xuống bàn, rồi mới đánh. Phỏm có cây ăn thì bắt buộc phải hạ. Cây nào còn trên tay sẽ bị tính điểm."
      en: "Your phỏm stay hidden until your laying turn. After taking a card, look at the nọc: if it holds fewer cards than there are players (3 or fewer, with four players), this is that turn. You lay (hạ) your phỏm face up, and then discard. Every eaten card must be laid. Whatever stays in your hand counts as points."

  - id: first-lay
    say:
      vi: "Nọc còn 3. Hạ hai phỏm rồi đánh cây rác to nhất. Chọn các cây của một phỏm bằng phím cách, rồi Enter để hạ. Nút đang sáng cho biết bấm Enter là làm gì. Gửi và nút Ù! lát nữa sẽ học."
      en: "The nọc holds 3. Lay both phỏm, then discard your highest rác. Mark a phỏm's cards with Space, and Enter lays them. The lit button always says what Enter will do. Sending and the Ù! button come shortly."
    ask: finish
    hand: 5h 6h 7h Jd Js Jc As 2d 4c Kh
    eaten: Jd
    hint:
      vi: "Hạ dây cơ và ba cây J, từng phỏm một. Sau đó mới đánh."
      en: "Lay the run of hearts and the three jacks, one phỏm at a time. The discard comes last."
    expect: 7

  - id: gui
    say:
      vi: "Hạ được ít nhất một phỏm rồi thì trước khi đánh, bạn còn được gửi: ghép từng cây rác vào bất cứ phỏm nào trên bàn, miễn nó vẫn là phỏm. Cây gửi đi không bị tính điểm. Ở đây K♠ gửi được vào phỏm K của nhà khác. Vậy lượt hạ là: lấy bài, hạ, gửi, đánh."
      en: "Once you have laid a phỏm, you may also send (gửi) before you discard: add rác, a card at a time, to any phỏm on the table that stays a phỏm. A sent card costs you no points. Here K♠ can go to another player's kings. So a laying turn is: take, lay, send, discard."
    show: {hand: Ks 2h 6d 9c, laid: [3s 4s 5s, 8h 8d 8c], table: [Kh Kd Kc]}

  - id: first-send
    ask: send
    hand: 10h Qd 2s 7c
    laid: [4h 4d 4c, 7s 8s 9s]
    table: [Qh Qs Qc, 8c 9c 10c]
    expect: Qd 7c
    then:
      vi: "10♥ đúng số để nối vào 7♠ 8♠ 9♠, nhưng gửi vào dây thì còn phải đúng chất."
      en: "10♥ has the rank to follow 7♠ 8♠ 9♠, but a run takes only its own suit."

  - id: chain
    say:
      vi: "Mỗi lần gửi, phỏm lại dài thêm một cây."
      en: "A phỏm grows with each card that it takes."
    ask: send
    hand: 9d As 3h 8d Jd 6c Kc
    laid: [2h 2s 2c]
    table: [5d 6d 7d, Jh Qh Kh]
    expect: 8d 9d
    then:
      vi: "Gửi 8♦ trước thì 9♦ mới có chỗ. J♦ phải ở lại vì thiếu 10♦."
      en: "8♦ has to go first, to make room for 9♦. J♦ stays behind for want of 10♦."

  - id: whole-turn
    say:
      vi: "Hai nhà đã hạ, giờ đến bạn. Lần này bạn tự làm cả lượt nhé."
      en: "Two players have laid, and you are next. This time the whole turn is up to you."
    ask: finish
    hand: 9h Kc 3d 9s 7h Qc 9d 2s 5c Ah
    eaten: 9s
    table: [9c 10c Jc, 4h 4s 4d]
    expect: 11
    then:
      vi: "Hai cây to nhất gửi được cả. Đánh là hết lượt, nên lúc nào cũng nhìn bàn trước khi đánh."
      en: "Your two highest cards both had a home. The discard ends your turn, so always look round the table first."

  - id: mom
    say:
      vi: "Hết ván mà không hạ được phỏm nào là móm, còn gọi là cháy. Nhà móm xếp sau mọi nhà có phỏm, dù ít điểm đến đâu."
      en: "A player who ends the hand with no phỏm laid is móm (“toothless”), and ranks below everybody who laid one, whatever the points."
    ask: mom
    hand: Qs 6c Kh 10d 4c Js Kd 5c 9h Qh
    expect: "no"
    then:
      vi: "Rác rất to, nhưng có phỏm là hơn mọi nhà móm. Vào ván, việc đầu tiên là kiếm lấy một phỏm."
      en: "The rác is heavy, but you still beat any móm player. Your first job in every hand is to get one phỏm."

  - id: nothing-laid
    say:
      vi: "Đến lượt hạ, bạn đã bốc xong. Trên bàn có ba phỏm của các nhà khác."
      en: "It is your laying turn, and you have drawn. The others have three phỏm on the table."
    ask: send
    hand: 8s 2h Jd 5c 2d 9h Ks 6c Ah 10h
    table: [5s 6s 7s, Jh Js Jc, 7d 8d 9d]
    expect: none
    then:
      vi: "Móm là thiệt đôi đường: 8♠, J♦ khớp với phỏm trên bàn mà đành chịu. Bạn chỉ còn việc đánh một cây."
      en: "Móm hurts twice: 8♠ and J♦ fit the table, and it does you no good. All that you can do is discard."
