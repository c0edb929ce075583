phom: 1
lesson: tonight-real
title: {vi: "Ở bàn thật", en: "At a real table"}
steps:
  - id: the-deal
    say:
      vi: "Dùng bộ 52 cây; ai trộn, ai đi ván đầu thì tùy bàn. Nhà thắng ván trước đi đầu, được chia 10 cây, các nhà khác 9. Bàn bốn người, 15 cây còn lại là nọc. Ba người thì nọc 11, hai người 7, bài thừa úp riêng. Đánh lần lượt sang bên phải."
      en: "Use 52 cards; tables differ on who shuffles and who starts. After that the last winner opens, with 10 cards, and the others get 9. For four players the other 15 are the nọc. For three it is 11, for two 7, and the rest stay out. Play passes to your right."
    show:
      real: true
      record:
        learner: 1
        hands:
          - Ah 3s 4s 5d 6c 7d 7s 8h Qs Qc
          - Ac 2d 3d 5s 6s 9h 9c Jd Kh
          - 2s 4c 6d 7h 8c 10s 10c Qh Qd
          - Ad As 3h 4d 5h 7c 8s 9s Ks
        stock: 2c Js 4h 6h 3c Kd 8d 2h 9d Kc 10d 10h Jh Jc 5c

  - id: moving-scene
    teaches: [chuyen-bai]
    play:
      only_script: true
      real: true
      begin_after: 2
      learner: 1
      hands:
        - As 2s 6c 7d 8d 9s 10s 10c Qc Ks
        - Ac 2d 3d 5s 6s 9h 9c Jd Kh
        - 2c 5h 9d 10d Jh Jc Qs Kd Kc
        - Ad 2h 3h 3c 6h 6d 10h Js Qh
      stock: 4h 8h 4s 7c 7s 5d 8s Ah 4c 5c 8c 3s 4d Qd 7h
      moves:
        - discard Qc
        - draw
        - move: discard Kh
          say:
            vi: "Chia xong thì không ai đếm nọc nữa, chỉ nhìn hàng. Lan đi đầu, nên hàng Lan sẽ đủ ba cây trước nhất: Lan là nhà hạ đầu. Đánh K♥."
            en: "After the deal nobody counts the nọc: they watch the rows. Lan opened, so her row will fill first: she is due to lay first. Discard K♥."
        - move: eat
          say:
            vi: "Hoa ăn, đặt K♥ cạnh mình, nên hàng bạn bị thiếu. Để các hàng vẫn đều, lấy cây cuối hàng của nhà hạ đầu bù sang: Q♣ (↪). Đó là chuyển bài. Giờ nhà bên phải Lan, tức là bạn, thành nhà hạ đầu."
            en: "Hoa eats K♥, which leaves a gap in your row. To keep the rows even, the newest discard of the player due first fills it: Q♣ (↪). That is chuyển bài. Now the player on Lan's right is due first: you."
        - discard Qs
        - draw
        - discard Qh
        - draw
        - discard 10c
        - draw
        - move: discard Jd
          say:
            vi: "Đánh J♦."
            en: "Discard J♦."
        - move: eat
          say:
            vi: "Lần này người bị ăn chính là nhà hạ đầu, nên không chuyển cây nào. Nhưng bất kể ai ăn, cứ mỗi lần ăn là nhà hạ đầu lại dịch sang phải một nhà: từ bạn sang Hoa."
            en: "This time the gap is in the row of the player due first, so no card moves. But every eat, whoever makes it, passes “due first” one seat to the right: from you to Hoa."

  - id: who-is-first
    say:
      vi: "Lan đi đầu. Mỗi lần ăn, nhà hạ đầu dịch đi một nhà."
      en: "Lan opened. After each eat, the next player to the right is due first."
    ask: first-lay
    players: 4
    turns: draw draw eat draw eat
    expect: Minh

  - id: eating-when-due
    play:
      only_script: true
      real: true
      begin_after: 17
      learner: 0
      hands:
        - 2c 3d 4h 5s 7h 7s 9c Jh Qs Kd
        - 2d 2s 4s 6c 8d 10h Js Qd Kh
        - 3h 3c 5h 6d 7c 9s Jd Qh Kc
      stock: 2h 4d 10d 10s 3s 6h 9d 5c Ac 8s 8c
      moves:
        - discard Kd
        - draw
        - discard Kh
        - draw
        - discard Kc
        - draw
        - discard Qs
        - draw
        - discard Qd
        - draw
        - discard Qh
        - draw
        - discard Jh
        - draw
        - discard Js
        - draw
        - discard 7c
        - move: eat
          say:
            vi: "Bạn là nhà hạ đầu, hàng đã có ba cây, nên 7♣ là chốt. Ăn đi, được 4 chip."
            en: "You are due first, with three in your row, so 7♣ is a chốt. Eat it, for 4 chips."
        - move: discard 10d
          say:
            vi: "J♥ của bạn chuyển sang Lan, nên hàng bạn còn hai cây: chưa hạ. Lúc nào cũng đếm hàng sau khi chuyển, đừng đếm số lần mình đã đánh. Đánh 10♦."
            en: "Your J♥ moves to Lan, so your row has two, and you do not lay yet. Always count your row after the move, and never your discards from memory. Discard 10♦."
    then:
      vi: "Có người hạ rồi vẫn chuyển bài y như thế, nên đến lượt tái hàng lại còn ba cây."
      en: "Cards move in just this way once the laying has begun, so a player who gets a tái is back to three."

  - id: calls
    say:
      vi: "Làm gì thì hô nấy: “Ăn!”, “Hạ”, “Gửi”, “Ù!”; đánh cây chốt thì hô “Chốt!”. Hết ván, cả làng lật rác như hai nhà dưới đây, đếm điểm rồi trả chip. Có bàn bị ăn là trả luôn."
      en: "Say what you do: “Ăn!”, “Hạ”, “Gửi”, “Ù!”, and “Chốt!” as you discard a chốt. At the end all show their rác, as these two do, then count and pay. Some tables pay for an eat at once."
    show:
      record:
        learner: 1
        hands:
          - 5s 6h 6s 7s 10d Jh Jd Js Qd Kd
          - Ad 2s 4d 4s 4c 7d 9h 10h Kc
        stock: 2c Qs 8s 8c 3s 3c 8d
        moves: [discard Jh, eat, discard Kc, draw, discard Kd, draw, discard Qs, draw, discard Qd, draw, discard 8c, draw, discard Js, draw, lay 9h 10h Jh, lay 4d 4s 4c, discard 7d, draw, lay 5s 6s 7s, discard 10d]

  - id: ask-first
    teaches: [le-ban, den-chot, ga]
    say:
      vi: "Mỗi nơi một lệ bàn. Giả sử bạn ăn chốt Q♠ thế này, rồi nhà khác ù: nhiều bàn bắt bạn trả thay cả làng, gọi là đền chốt. Có bàn nuôi gà: mỗi lần bị ăn thì góp chip, ai ù lấy hết. Nên trước khi chia hãy hỏi: có đền chốt, gà, tái không, mỗi khoản mấy chip?"
      en: "House rules (lệ bàn) differ. Say you eat the chốt Q♠, as here, and then somebody else goes ù: at many tables you pay for everybody, which is đền chốt. Some keep a pot, the gà: each eaten card adds to it, and an ù takes it. So ask before the deal: đền chốt, gà, tái, and the prices."
    show: {hand: Qh Qd Qs, eaten: Qs}
