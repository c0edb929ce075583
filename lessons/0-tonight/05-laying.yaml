phom: 1
lesson: tonight-laying
title: {vi: "Hạ, gửi và móm", en: "Laying down"}
learnt:
  vi: "Hàng có ba cây: hạ, gửi, rồi đánh."
  en: "With three in your row: lay, send, discard."
earlier_questions: [first-lay, first-send, chain, whole-turn, mom, nothing-laid]
steps:
  - id: lay-scene
    teaches: [ha, gui, mom]
    play:
      only_script: true
      begin_after: 16
      learner: 2
      hands:
        - Ad 8d 8c 10h 10c Jd Jc Qd Qc Kd
        - 2h 5h 6c 7h 9h 10d Jh Qs Kh
        - Ac 2s 4h 5d 6d 7d 9c Qh Ks
      stock: 2c 3c 9s 7s 8s 4s 3h Js 4c As 10s
      moves:
        - discard Kd
        - draw
        - discard Kh
        - draw
        - discard Ks
        - draw
        - discard Qd
        - draw
        - discard Qs
        - draw
        - discard Qh
        - draw
        - discard Jd
        - draw
        - discard Jh
        - draw
        - move: discard Js
          say:
            vi: "Bài đánh ra xếp ngửa thành hàng trước mặt mình. Đánh J♠ nữa là hàng bạn đủ ba cây."
            en: "Your discards lie face up in a row in front of you. Discard J♠, which makes three."
        - draw
        - move: lay 10c Jc Qc
          say:
            vi: "Lấy bài xong mà hàng mình có ba cây thì đó là lượt hạ: đặt phỏm ngửa xuống bàn, rồi đánh cây thứ tư vào hàng. Hoa vừa hạ xong."
            en: "If you take a card while your row has three, it is your turn to lay (hạ): put your phỏm face up, and then discard, which makes four. Hoa has just done so."
        - discard 10h
        - draw
        - move: discard 10d
          say:
            vi: "Lan không có phỏm nào để hạ. Thế là móm: dù ít điểm vẫn xếp cuối."
            en: "Lan has no phỏm to lay. Ending the hand so is móm: last place, whatever her points."
        - draw
        - move: lay 5d 6d 7d
          say:
            vi: "Đến lượt bạn: hạ trước, rồi mới được gửi, tức là ghép rác vào phỏm trên bàn. Chọn ba cây rô bằng phím cách rồi Enter, hoặc gõ “5 6 7 rô”."
            en: "Your turn. Lay first; only then may you send (gửi) rác to phỏm on the table. Mark the three diamonds with Space and press Enter, or type 5d 6d 7d."
        - move: send 9c to 10c
          say:
            vi: "9♣ nối được vào phỏm tép của Hoa. Gửi đi là bớt 9 điểm. Ba cây cùng số cũng nhận thêm được cây thứ tư."
            en: "9♣ fits Hoa's clubs. Send it, and you shed 9 points. Three of a rank can take the fourth, too."
        - move: discard 10s
          say:
            vi: "Đánh cây to nhất. Nọc đã hết nên ván dừng, không ai được ăn nữa."
            en: "Discard your highest card. The nọc is gone, so nobody may eat it: the hand ends."
    then:
      vi: "Ít điểm nhất thì thắng. Nhà nhì trả nhà thắng 1 chip, nhà ba trả 2, nhà thứ tư trả 3; móm thì trả 4."
      en: "The fewest points win. Second pays the winner 1 chip, third 2, fourth 3. Móm pays 4 instead."

  - id: lay-alone
    ask: finish
    hand: Ah 2s 3d 5c 7h 9h 9d 9s Qc Kc
    table: [9c 10c Jc]
    expect: 11
