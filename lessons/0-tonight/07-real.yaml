phom: 1
lesson: tonight-real
title: {vi: "Ở bàn thật", en: "At a real table"}
learnt:
  vi: "Có người ăn: chuyển bài trước, đếm hàng sau."
  en: "After an eat, move the card, then count your row."
steps:
  - id: the-deal
    say:
      vi: "Ai chia cũng được; ván này bạn chia 52 cây. Lan thắng ván trước nên đi đầu, được 10 cây; các nhà khác 9."
      en: "Anybody may deal the 52 cards: you do. Lan won last, so she opens and gets 10. The others get 9."
    deal: 4
    then:
      vi: "Bàn bốn người thì nọc 15 cây. Ba người nọc 11, hai người 7, bài thừa úp riêng. Đánh lần lượt sang bên phải."
      en: "The nọc has 15 cards for four players, 11 for three, 7 for two: put the rest aside. Play passes to your right."

  - id: moving-scene
    teaches: [chuyen-bai]
    play:
      only_script: true
      real: true
      move_cards: true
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
            vi: "Nhìn hàng là biết ai sắp hạ. Lan đi đầu nên sẽ hạ trước, gọi là nhà hạ đầu. Ai bị ăn thì hàng hụt một cây; lấy cây cuối hàng nhà hạ đầu bù vào: đó là chuyển bài. Đánh K♥ xem."
            en: "The rows show who lays when. Lan opened, so she is due to lay first. An eaten card leaves a gap in its row. The newest discard of the player due first fills it: chuyển bài. Discard K♥, and try it."
        - move: eat
          say:
            vi: "Đúng rồi. Sau mỗi lần ăn, nhà hạ đầu dịch sang phải một nhà: giờ là bạn."
            en: "Right. Every eat passes “due first” one seat to the right: now it is you."
        - discard Qs
        - draw
        - discard Qh
        - draw
        - discard 10c
        - draw
        - move: discard Jd
          say:
            vi: "Nếu chính nhà hạ đầu bị ăn thì không chuyển cây nào. Đánh J♦."
            en: "If the gap is in the row of the player due first, no card moves. Discard J♦."
        - move: eat
          say:
            vi: "Không chuyển cây nào, nhưng nhà hạ đầu vẫn dịch đi: từ bạn sang Hoa."
            en: "No card moved, but “due first” still passes on: from you to Hoa."

  - id: who-is-first
    say:
      vi: "Lan đi đầu. Mỗi lần ăn, nhà hạ đầu dịch đi một nhà."
      en: "Lan opened. Each eat passes “due first” to the right."
    ask: first-lay
    players: 4
    turns: draw draw eat draw eat
    expect: Minh

  - id: eating-when-due
    play:
      only_script: true
      real: true
      move_cards: true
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
            vi: "Bài học trước, bạn ăn chốt rồi hạ luôn: Lan là nhà hạ đầu, hàng bạn vẫn ba cây. Lần này bạn là nhà hạ đầu, J♥ chuyển đi, hàng còn hai: chưa hạ. Đánh 10♦."
            en: "Last lesson you ate a chốt and laid: Lan was due first, and your row kept three. This time you were due first, so J♥ left your row. With two, you do not lay yet. Discard 10♦."
    then:
      vi: "Cả hai lần vẫn một luật: chuyển xong mới đếm hàng, ba cây thì hạ. Có người hạ rồi cũng chuyển y như thế."
      en: "One rule covers both: move the card, then count your row, and lay on three. Cards still move once laying has begun."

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
        stock: 2c Qs 9c 8c 3s 3c 8d
        moves: [discard Jh, eat, discard Kc, draw, discard Kd, draw, discard Qs, draw, discard Qd, draw, discard 8c, draw, discard Js, draw, lay 9h 10h Jh, lay 4d 4s 4c, discard 7d, draw, lay 5s 6s 7s, discard 10d]

  - id: ask-first
    teaches: [le-ban, den-chot, ga]
    say:
      vi: "Mỗi nơi một lệ bàn. Giả sử bạn ăn chốt Q♠ thế này, rồi nhà khác ù: nhiều bàn bắt bạn trả thay cả làng, gọi là đền chốt. Có bàn nuôi gà: mỗi lần bị ăn thì góp chip, ai ù lấy hết. Trước khi chia hãy hỏi: có đền chốt, gà, tái không, mỗi khoản mấy chip?"
      en: "House rules (lệ bàn) differ. Say you eat the chốt Q♠, as here, and then somebody else goes ù: at many tables you pay for everybody, which is đền chốt. Some keep a pot, the gà: each eaten card adds to it, and an ù takes it. So ask before the deal: đền chốt, gà, tái, and the prices."
    show: {hand: Qh Qd Qs, eaten: Qs}
