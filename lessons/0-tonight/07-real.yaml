phom: 1
lesson: tonight-real
title: {vi: "Ở bàn thật", en: "At a real table"}
steps:
  - id: the-deal
    say:
      vi: "Dùng bộ 52 cây. Ai trộn, ai đi đầu ván đầu tiên thì tùy bàn; từ ván sau, nhà thắng đi đầu. Chia úp mỗi nhà 9 cây, người đi đầu 10. Nọc để giữa: 15 cây. Bàn ba người nọc 11, hai người 7, bài thừa bỏ riêng. Đánh lần lượt sang bên phải."
      en: "Use 52 cards. Tables differ on who shuffles and who opens the first hand; later the winner opens. Deal 9 each, and 10 to the opener. The nọc, in the middle, is 15 cards: 11 for three players, 7 for two, with the rest set aside. Play passes to your right."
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
        - discard Ks
        - draw
        - move: discard Jd
          say:
            vi: "Ở bàn thật không ai đếm nọc, chỉ nhìn hàng. Lan đi đầu, nên hàng Lan sẽ đủ ba cây trước nhất: Lan là nhà hạ đầu. Đánh J♦."
            en: "At a real table nobody counts the nọc: they watch the rows. Lan opened, so her row will fill first: she is due to lay first. Discard J♦."
        - move: eat
          say:
            vi: "Hoa ăn J♦, đặt cạnh mình, nên hàng bạn thiếu một cây. Nhà hạ đầu bù cây mới nhất của mình sang: K♠ (↪). Đó là chuyển bài. Rồi nhà ngồi bên phải Lan, tức là bạn, thành nhà hạ đầu."
            en: "Hoa eats J♦ and puts it beside her. The gap in your row is filled with the newest discard of the player due first: K♠ (↪). That is chuyển bài. Now the player on Lan's right is due first: you."
        - discard Qs
        - draw
        - discard Qh
        - draw
        - discard 10c
        - draw
        - move: discard Kh
          say:
            vi: "Đánh K♥."
            en: "Discard K♥."
        - move: eat
          say:
            vi: "Lần này người bị ăn chính là nhà hạ đầu, nên không chuyển cây nào. Nhưng bất kể ai ăn, cứ mỗi lần ăn là nhà hạ đầu lại dịch sang phải một nhà: từ bạn sang Hoa."
            en: "This time the gap is in the row of the player due first, so no card moves. But every eat, whoever makes it, passes “due first” one seat to the right: from you to Hoa."
    then:
      vi: "Nhờ chuyển bài mà ai cũng hạ đúng ở cây đánh thứ tư. Vì thế, ăn xong hãy chuyển bài rồi mới đếm hàng mình."
      en: "Chuyển bài keeps everybody laying on their fourth discard. So if you eat, let the card move first, and only then count your row."

  - id: calls
    say:
      vi: "Làm gì thì hô nấy: “Ăn!”, “Hạ”, “Gửi”, “Ù!”; đánh cây chốt thì hô “Chốt!”. Hết ván, cả làng lật rác như hai nhà dưới đây, đếm điểm rồi trả chip. Có bàn bị ăn là trả luôn."
      en: "Say what you do: “Ăn!”, “Hạ”, “Gửi”, “Ù!”, and “Chốt!” as you throw one. At the end all show their rác, as these two do, then count and pay. Some tables pay for an eat at once."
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
      en: "House rules (lệ bàn) differ. Say you eat the chốt Q♠, as here, and then somebody else goes ù: at many tables you pay for everybody, which is đền chốt. Some keep a pot, the gà, which eaten cards feed and an ù wins. So ask before the deal: đền chốt, gà, tái, and the prices."
    show: {hand: Qh Qd Qs, eaten: Qs}

  - id: who-shuffles
    say:
      vi: "Ai trộn và chia bài?"
      en: "Who shuffles and deals?"
    ask: choice
    options:
      - {vi: Bao giờ cũng là nhà thắng, en: Always the winner}
      - {vi: "Tùy bàn, phải hỏi", en: "It differs: ask"}
      - {vi: Bao giờ cũng là nhà bét, en: Always the loser}
    right: 2
    then:
      vi: "Cứ hỏi chủ nhà. Chẳng ai cười người mới đâu."
      en: "Ask your host. Nobody minds a newcomer asking."
