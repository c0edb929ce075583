phom: 1
lesson: tonight-table
title: {vi: "Ngồi vào bàn", en: "At the table"}
terms: [an, troi, chot, ha, gui, mom, u, le-ban]
steps:
  - id: recap-eat
    say:
      vi: "Ôn nhanh ba câu, rồi ta vào bàn."
      en: "Three quick questions, and then you sit down to play."
    ask: eat
    hand: Qc 2h 6s Kc 9d 4h 6d As 10s
    offer: Jc
    expect: Qc Kc

  - id: recap-bound
    ask: bound
    hand: 5h Kd 5s 9c 5d 2s 5c Jh 8d As
    eaten: 5s
    expect: none
    then:
      vi: "Đánh một trong ba cây 5 trên tay thì được, nhưng sau đó hai cây còn lại bị trói."
      en: "Any one of the three fives in your hand may go, but then the other two are bound."

  - id: recap-lay
    ask: finish
    hand: 10d 2c 7s Qh 3c 7h 4c 6d 7d As
    eaten: 3c
    table: [9h 10h Jh]
    expect: 7

  - id: labels
    say:
      vi: "Trước khi chơi, hãy làm quen với mặt bàn. Bài bạn được xếp sẵn thành phỏm, cạ và rác. “3 cạ” là ba cạ có cây dùng chung, như 2♥ 2♦ 3♥ 3♠; “cạ chết” là cạ không còn cây nào để chờ. Chữ “ăn” chỉ cây đã ăn, “trói” chỉ cây bị trói, “bốc” chỉ cây bạn vừa bốc. Mỗi nhà có một hàng bài đã đánh; cây nằm trong ngoặc, như (8♣), là cây đã bị ăn mất."
      en: "Before you play, a word on the table. Your hand is sorted into phỏm, cạ and rác. “3 cạ” marks three cạ that share cards, such as 2♥ 2♦ 3♥ 3♠, and a “dead cạ” has no card left to wait for. “ăn” marks an eaten card, “bound” a bound one, and “bốc” the card that you have just drawn. Each player has a row of discards; one in brackets, like (8♣), has been eaten."

  - id: guided-hand
    say:
      vi: "Giờ là trọn một ván, có người mách nước. Lan là cửa trên của bạn và đi đầu, Hoa là cửa dưới, Minh ngồi đối diện."
      en: "Now a whole hand, with advice at each move. Lan, your cửa trên, opens. Hoa is your cửa dưới, and Minh sits opposite."
    play:
      learner: 1
      hands:
        - Kd 9h Ah As 2h 2s 4d 5d 4c 5h
        - 7h 8h 8s 3c 3d Ac Jc Qd Ks
        - 9s 10s Js Qh Jd 6c 6h 2d Ad
        - 9d 10d Kc Qs Jh 8c 4h 3h 6d
      stock: 5s 7d 5c 8d 4s 6s 3s 10h 7s 7c Kh 2c 9c Qc 10c
      moves:
        - discard Kd
        - move: draw
          say:
            vi: "Bạn có K♠ và Q♦, nhưng hai cây ấy không ghép với K♦ thành phỏm. Không ăn được thì bốc."
            en: "You hold K♠ and Q♦, but they make no phỏm with K♦. You cannot eat, so draw."
        - move: discard Ks
          say:
            vi: "Giữ các cạ lại, bỏ rác to trước. K♠ nặng 13 điểm mà chẳng có cạ nào: đánh đi."
            en: "Keep your cạ, and shed high rác first. K♠ is 13 points and in no cạ: discard it."
        - draw
        - discard Qh
        - draw
        - discard Kc
        - draw
        - discard 9h
        - move: eat
          say:
            vi: "9♥ vào đúng cạ 7♥ 8♥ của bạn. Ăn đi: có phỏm là hết lo móm, lại được Lan trả 1 chip."
            en: "9♥ completes your 7♥ 8♥. Eat it: a phỏm keeps you from móm, and Lan pays you a chip."
        - move: discard Qd
          say:
            vi: "Từ giờ 7♥ và 8♥ bị trói. Ăn xong vẫn phải đánh, và cây rác to nhất là Q♦."
            en: "7♥ and 8♥ are bound now. You still have to discard, and your highest rác is Q♦."
        - draw
        - discard Jd
        - move: eat
          say:
            vi: "Minh ăn J♦ của Hoa. Cả bàn thấy cây ăn, nhưng chưa ai biết Minh ăn bằng cạ nào."
            en: "Minh eats Hoa's J♦. Everybody sees the eaten card, but not the cạ that goes with it."
        - discard Qs
        - draw
        - discard 8d
        - move: draw
          say:
            vi: "8♥ 8♠ trông như ăn được 8♦. Nhưng 8♥ bị trói: rút nó ra thì cây ăn 9♥ không còn phỏm. Bạn phải bốc."
            en: "8♥ 8♠ seems to fit 8♦. But 8♥ is bound: without it your eaten 9♥ has no phỏm. You must draw."
        - move: discard Jc
          say:
            vi: "3♠ về, thế là có phỏm thứ hai. Cứ giấu trên tay đến lượt hạ. Đánh J♣, cây rác to nhất."
            en: "3♠ gives you a second phỏm. It stays hidden until your laying turn. Discard J♣, your highest rác."
        - draw
        - discard 10h
        - draw
        - discard Jh
        - draw
        - discard 7c
        - move: draw
          say:
            vi: "Bạn không có cạ nào ăn được 7♣. Bốc đi, rồi nhìn xem nọc còn mấy cây."
            en: "You have no cạ for 7♣. Draw, and then see how many cards the nọc holds."
        - move: discard Kh
          say:
            vi: "Nọc còn 4: chưa được hạ, nhưng cây bạn đánh là chốt. Ba cây K kia và Q♥ đều đã ra, nên Hoa không thể ăn K♥. Đánh K♥."
            en: "The nọc holds 4: too soon to lay, but this discard is a chốt. The other kings and Q♥ have gone, so Hoa cannot eat K♥. Discard it."
        - move: draw
          say:
            vi: "Hoa bốc xong thì nọc còn 3, ít hơn số người chơi. Vòng hạ bắt đầu."
            en: "Hoa's draw leaves 3 in the nọc, fewer than the players. The laying begins."
        - move: lay 9s 10s Js
          say:
            vi: "Hoa hạ dây bích. Thử xem bạn có cây nào lát nữa gửi vào đấy được không."
            en: "Hoa lays a run of spades. See whether you hold a card to send to it later."
        - discard 7d
        - draw
        - move: lay 9d 10d Jd
          say:
            vi: "Minh đã ăn J♦ nên giờ phải trình phỏm có cây ấy."
            en: "Minh ate J♦, and now has to show its phỏm."
        - discard 9c
        - draw
        - move: discard Qc
          say:
            vi: "Lan không có phỏm nào để hạ nên chỉ đánh. Lan sắp móm rồi."
            en: "Lan has no phỏm to lay, and just discards. Lan is going to be móm."
        - move: draw
          say:
            vi: "Q♣ không ăn được. Bốc nốt cây cuối của nọc rồi hạ thôi."
            en: "You cannot eat Q♣. Draw the last card of the nọc: this is your laying turn."
        - move: lay 7h 8h 9h
          say:
            vi: "Phỏm có cây ăn thì bắt buộc phải hạ. Hạ 7♥ 8♥ 9♥: chọn từng cây bằng phím cách, rồi Enter."
            en: "An eaten card must be laid. Lay 7♥ 8♥ 9♥: mark each with Space, then press Enter."
        - move: lay 3c 3d 3s
          say:
            vi: "Hạ cả ba cây 3. Phỏm mà để trên tay thì vẫn bị tính điểm."
            en: "Lay the three 3s too. A phỏm that stays in your hand still counts as points."
        - move: send 8s to 9s
          say:
            vi: "Khoan hãy đánh. 8♠ nối được vào dây bích của Hoa: gửi đi là bớt 8 điểm. Chọn riêng cây ấy bằng phím cách, rồi Enter."
            en: "Do not discard yet. 8♠ fits Hoa's spades: send it, and shed 8 points. Mark it alone with Space, then press Enter."
        - move: discard 10c
          say:
            vi: "Đánh 10♣, bạn chỉ còn A♣ và 5♠ là 6 điểm. Nọc đã hết nên không ai được ăn cây cuối này."
            en: "Discard 10♣, which leaves A♣ and 5♠: 6 points. The nọc is empty, so this last discard cannot be eaten."

  - id: on-your-own
    say:
      vi: "Giờ bạn tự chơi một ván như ở bàn thật: không gợi ý, không đi lại. Mỗi lượt hãy tự hỏi: có ăn được không, cây nào bị trói, nọc còn mấy cây? Thua cũng không sao, cốt là chơi đúng luật đến hết ván."
      en: "Now play a hand as at a real table, with no hints and no undo. On each turn ask yourself: may I eat, what is bound, and how many cards are in the nọc? Losing is fine. The aim is to reach the end without an illegal move."
    practice: {players: 4, help: false}
    then:
      vi: "Thế là bạn đã chơi trọn một ván thật. Nếu máy báo bạn đánh thiệt mấy chip, thì đó là mức trung bình được thêm khi chọn nước hay hơn. Chuyện ấy để sau; tối nay đánh đúng luật là đủ."
      en: "You have reached the end of a real hand. Any figure below for the cost of your decisions is what better choices would gain on average. That is for later: tonight, playing by the rules is enough."

  - id: crib
    crib: true
