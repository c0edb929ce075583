phom: 1
lesson: playing-hand
title: {vi: "Đánh một ván cho hay", en: "A hand played well"}
terms: [ca-chet, xe-ca, chot, gui]
learnt:
  vi: "Xét Bí kíp từ trên xuống, điều trước thắng điều sau. Đánh đúng mà bài không về thì là đen, không phải đánh sai."
  en: "Go down the playbook in order: the earlier principle wins. A right move that turns out badly is bad luck, not a bad choice."
steps:
  - id: in-order
    say:
      vi: "Vào bàn thì xét theo thứ tự này, điều trước thắng điều sau: Ù được là ù → Ăn được là ăn → Hạ hết, gửi hết → Giữ phỏm → Chờ ù → Tránh cây thứ ba → Giữ cây nhỏ → Chốt cây an toàn → Giữ cửa chờ → Có cây lành thì đánh → Rác to đánh trước. Lúc nào đếm cũng nhớ Đọc bài."
      en: "At the table, go in this order; the earlier principle wins: Go ù → Eat → Lay and send → Keep your phỏm → Wait for ù → No third card → Keep small cards → Pick a safe chốt → Keep your outs → Take a safe card → The highest. Read the table whenever you count."
    show: {hand: 3c 4c 5c Ah 2s 5h 8d Jh Js Kc}
    then:
      vi: "Lượt hai: giữ phỏm, giữ A♥ 2♠, giữ đôi J. Còn lại 5♥, 8♦, K♣: đánh K♣."
      en: "On a second turn: keep the phỏm, A♥ 2♠ and the jacks. Of 5♥, 8♦ and K♣, throw K♣."

  - id: recap-ca
    say:
      vi: "Ôn bốn câu rồi vào bàn. Trước hết: hai cạ, chỉ giữ trọn được một."
      en: "Four questions, and then a hand. First: two cạ, and only one can stay whole."
    ask: best-discard
    record:
      hands:
        - As 7c 8h 8d 8s 9h 10d Js Jc Qs
        - 2d 2s 5h 5d 6h 6s 8c 9c Jd
        - Ah 4h 4s 5s 6d 7s 9d 10h Qd
        - 2h 3d 4c 6c 7d 9s 10s Jh Qh
      stock: 10c 5c 3c Kd Ad Kh Ks Kc 3s 4d 2c Ac 3h 7h Qc
      moves: [10d, draw, Jd, draw, Qd, draw, 7d, draw, Kd, draw, 6s, eat, 10h, eat, 2h, draw, Kh, draw, Ks, draw,
        Kc, draw]
    expect: 4c
    then:
      vi: "Cạ lọt khe có một cửa, còn 9♠ 10♠ có hai."
      en: "The lọt khe has one out, and 9♠ 10♠ has two."

  - id: recap-eat
    say:
      vi: "9♦ nối được vào dây rô. Nhìn phần bài còn lại rồi hãy quyết."
      en: "9♦ would join your diamonds. Look at the rest of the hand before you decide."
    ask: eat-or-draw
    record:
      hands:
        - Ad As 2c 4c 5h 5c 8h 9h 9c Qc
        - 2h 2s 3h 3d 3s 5d 7s 9d Kc
        - 4d 4s 8c 10h 10d 10s Jd Qd Kd
        - Ah Ac 3c 6h 7d 8d 8s 9s Jh
      stock: Kh Jc Qh Ks 7h Js 6c 6d 2d 5s 4h Qs 7c 10c 6s
      moves: [Qc, draw, 9d]
    expect: draw
    then:
      vi: "Ngoại lệ hiếm: ăn thì hai phỏm chỉ còn một, mà bạn đang chờ ù."
      en: "A rare exception: two phỏm would become one, just when you are waiting for ù."

  - id: recap-reading
    say:
      vi: "Hoa ăn K♥ của bạn, rồi đánh K♠."
      en: "Hoa ate your K♥, and then threw K♠."
    ask: holds
    record:
      hands:
        - 2s 3c 4d 4s 6d 7s 8d Jh Qh Ks
        - Ad 5h 5d 5c 6h 7c 9s Jc Kc
        - 2h 3h 6s 7h 8h 8c 9c 10h 10s
        - 2d 2c 4c 5s 9d 10c Qd Qc Kh
      stock: 7d 9h 3s Kd Qs 3d 4h Jd 6c Ah Js 8s 10d Ac As
      moves: [Ks, draw, 9s, draw, 10s, draw, Kh, eat, 7s, eat, 6h, eat, 6s, draw]
    cards: Kc Qh 10h
    expect: Qh
    then:
      vi: "K♦ ở tay bạn và K♠ đã ra, nên Hoa không có đôi K. Chỉ còn J♥ Q♥."
      en: "You hold K♦ and K♠ is gone, so she has no pair of kings. That leaves J♥ Q♥."

  - id: recap-chot
    say:
      vi: "Nọc còn 4. Hãy chọn cây rác còn ít cạ ăn được nhất."
      en: "The nọc is down to 4. Choose the rác that the fewest cạ could eat."
    ask: safest-chot
    record:
      hands:
        - 2h 3s 4h 5h 5s 6s 9d 9c 10d Js
        - 3h 4d 5c 6h 7c 8s Jd Qs Kd
        - 3c 6d 7s 8h 9h 10s Qh Qd Kh
        - Ad As Ac 3d 4c 7h 10h 10c Jh
      stock: 2s 8d 2c 7d 2d Qc 8c 4s Jc 6c 5d Kc Ah 9s Ks
      moves: [Js, draw, 8s, draw, 3c, draw, 7h, draw, 7d, draw, Qs, eat, 7s, draw, 3d, draw, 3s, draw, 6h, draw,
        6d, draw, 2c, draw]
    expect: 6s

  - id: hand
    play:
      learner: 2
      hands:
        - 2h 3s 3c 4c 5c 6s 8d 9h 10h Js
        - Ah Ad 2c 5h 8s 9s Jh Jc Ks
        - 2d 2s 5s 6h 6d 7s 9d 9c Qh
        - As 3d 4h 4s 5d 7h 10d 10c Qc
      stock: 7c Kc Qs Kd Jd 10s 7d Ac 8h Kh 6c Qd 8c 3h 4d
      moves:
        - discard Js
        - eat
        - discard 5h
        - move: draw
          say:
            vi: "Giờ vào ván. Bạn không có cạ cho 5♥, bốc đi."
            en: "Now the hand. You have no cạ for 5♥, so draw."
        - move: discard Qh
          say:
            vi: "Giữ cửa chờ, rồi rác to đánh trước: đánh Q♥."
            en: "Keep your outs, and then throw the highest: Q♥."
        - draw
        - discard 7h
        - draw
        - move: discard 6s
          say:
            vi: "Minh đánh 6♠. Cạ 5♠ 7♠ của bạn vừa chết, và đôi 6 chỉ còn chờ 6♣."
            en: "Minh throws 6♠. That kills your 5♠ 7♠, and leaves your 6s only 6♣ to wait for."
        - draw
        - discard 2c
        - move: eat
          say:
            vi: "Ăn 2♣ là có phỏm đầu tiên, hết lo móm."
            en: "2♣ makes your first phỏm. Eat it, and móm is no longer a worry."
        - move: discard 5s
          say:
            vi: "Giữ cửa chờ: chỉ 5♠ là không mất cửa nào. Đánh 5♠."
            en: "Keep your outs: only 5♠ costs none. Throw it."
        - draw
        - discard 5d
        - draw
        - discard 3s
        - draw
        - discard 7d
        - move: eat
          say:
            vi: "Ăn 7♦ là thêm một phỏm nữa, lại được 2 chip. Ăn đi."
            en: "7♦ makes another new phỏm, and wins 2 chips. Eat."
        - move: discard 6h
          say:
            vi: "Chờ ù: đôi 9 còn hai cửa, đôi 6 chỉ một. Đánh 6♥."
            en: "Wait for ù: the 9s have two outs, and the 6s one. Throw 6♥."
        - draw
        - discard Kc
        - draw
        - discard Qs
        - draw
        - move: discard Ah
          say:
            vi: "Bạn đã ăn hai cây của Lan, nên giờ đến lượt Lan phải lo đền."
            en: "You have eaten two of Lan's cards, so now it is Lan who has đền to fear."
        - move: draw
          say:
            vi: "A♥ không vào đâu cả. Bốc: nọc sẽ còn 4, và cây bạn đánh là chốt."
            en: "A♥ fits nothing. Draw: that leaves 4, so your discard will be a chốt."
        - move: discard 6d
          say:
            vi: "Lại lên đúng 6♣! Tiếc thật, nhưng lúc nãy bạn xé không sai. Chốt cây an toàn: 4♣ 5♣ còn ăn được 6♣, nên đánh 6♦."
            en: "6♣ after all! Bad luck, not a bad choice. Pick a safe chốt: 4♣ 5♣ could eat 6♣, so throw 6♦."
        - draw
        - move: lay 10d Jd Qd
          say:
            vi: "Hoa hạ dây rô. 9♦ của bạn đã có chỗ gửi."
            en: "Hoa lays a diamond run, which gives your 9♦ a home."
        - discard Qc
        - draw
        - lay 3c 4c 5c
        - move: lay 8h 9h 10h
          say:
            vi: "Minh hạ hai dây. Thế là hết mong 9♥, nhưng 6♣ lại có chỗ gửi."
            en: "Minh lays two runs. There goes 9♥, but your 6♣ can now be sent."
        - discard 8d
        - draw
        - lay Jh Js Jc
        - lay Kh Kd Ks
        - discard 8s
        - move: draw
          say:
            vi: "Bạn không có cạ cho 8♠. Bốc cây cuối cùng."
            en: "You have no cạ for 8♠. Draw the last card."
        - move: lay 2d 2s 2c
          say:
            vi: "Hạ cả hai phỏm: bộ 2, rồi bộ 7."
            en: "Lay both phỏm: the 2s, and then the 7s."
        - lay 7d 7s 7c
        - move: send 9d to 10d
          say:
            vi: "Gửi 9♦ vào dây rô của Hoa."
            en: "Send 9♦ to Hoa's diamond run."
        - move: send 6c to 3c
          say:
            vi: "Gửi 6♣ vào dây tép của Minh."
            en: "Send 6♣ to Minh's club run."
        - move: discard 9c
          say:
            vi: "Cây cuối ván không ai được ăn, nên chỉ cần tính điểm. Đánh 9♣, còn lại 4 điểm."
            en: "Nobody may eat the last discard, so only points matter. Throw 9♣ and keep 4."
