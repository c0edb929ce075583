phom: 1
puzzles:
  - id: opener-lays-first
    themes: [ha, noc]
    ask: first-lay
    players: 4
    turns: draw draw draw draw draw
    expect: Lan
    then:
      vi: "Cả ván không ai ăn thì ai đánh đầu, người ấy hạ đầu."
      en: "In a hand with no eats, whoever discarded first also lays first."

  - id: count-eats-not-eaters
    themes: [ha, an]
    ask: first-lay
    players: 4
    turns: draw draw eat draw draw draw
    expect: Hoa
    then:
      vi: "Tú ăn nhưng Hoa mới là người hạ đầu: chỉ cần đếm số lần ăn, ai ăn cũng thế."
      en: "Tú ate, yet Hoa lays first: what matters is how many eats there were, not whose."

  - id: first-lay-goes-full-circle
    themes: [ha, an]
    ask: first-lay
    players: 3
    turns: eat draw eat draw eat draw
    expect: Lan
    then:
      vi: "Ba lần ăn ở bàn ba người đẩy lượt hạ đầu đi trọn một vòng, về lại chỗ cũ."
      en: "Three eats at a table of three carry the first lay all the way round to where it began."

  - id: eating-first-chot-passes-the-lay
    themes: [ha, chot]
    ask: first-lay
    players: 4
    turns: draw draw draw draw draw draw draw draw draw draw draw eat
    expect: Hoa
    then:
      vi: "Lan ăn cây chốt đầu nên nọc vẫn còn bốn cây, và lượt hạ đầu chuyển sang Hoa."
      en: "Lan ate the first chốt, so the nọc still holds four and the first lay passes to Hoa."

  - id: late-eat-leaves-first-lay
    themes: [ha, tai]
    ask: first-lay
    players: 3
    turns: draw eat draw draw draw draw draw draw draw draw eat
    expect: Hoa
    then:
      vi: "Đã có người hạ rồi thì ăn chỉ thêm lượt tái, không đổi được ai hạ đầu nữa."
      en: "Once somebody has had a laying turn, an eat adds a tái and no longer changes who was first."

  - id: lay-both-drop-the-highest
    themes: [ha, rac]
    ask: finish
    hand: 4s Jh 2d 5s Kc Jd 7h 6s Ac Js
    table: [8c 9c 10c]
    expect: 10
    then:
      vi: "Hạ hết phỏm rồi đánh cây rác to nhất là cách ít điểm nhất khi không có gì để gửi."
      en: "With nothing to send, the fewest points come from laying every phỏm and dropping the highest rác."

  - id: discard-breaks-the-tie
    themes: [ha, rac]
    ask: finish
    hand: 8s Ad 7h 5c 9h 3s 8c 4d 8h 2c
    table: [Jd Qd Kd]
    expect: 22
    then:
      vi: "Hai cách hạ để lại số điểm bằng nhau, nhưng hạ ba cây 8 thì bạn còn 9♥ to hơn để đánh đi."
      en: "Both lays leave the same points, but laying the eights gives you a higher card, 9♥, to discard."

  - id: lay-low-send-the-rest
    themes: [ha, gui]
    ask: finish
    hand: 9h Kd 10c 2s 9c 4h Jc 6s 9d Ad
    table: [10h 10d 10s, Jh Jd Js]
    expect: 13
    then:
      vi: "Hạ phỏm bé hơn lại lợi, vì 10♣ và J♣ thừa ra đều có chỗ gửi."
      en: "The lower phỏm is the better lay here, because the 10♣ and J♣ that it leaves can both be sent."

  - id: lay-six-as-two-phom
    themes: [ha, an, troi]
    ask: finish
    hand: Qd 2c 9d 7d Ks Jd 5h 10d As 8d
    eaten: 9d 10d
    table: [3h 3s 3c]
    expect: 8
    then:
      vi: "Sáu cây liền nhau nhưng có hai cây ăn, nên phải hạ thành hai phỏm 7-8-9 và 10-J-Q."
      en: "Six cards in a row hold two eaten ones, so they go down as two phỏm, 7-8-9 and 10-J-Q."

  - id: only-phom-must-be-laid
    themes: [ha, gui, mom]
    ask: finish
    hand: 5d Kc 6h 2s 5h Qs 9c 5s Ac Jd
    table: [2h 3h 4h, 6d 7d 8d]
    expect: 41
    then:
      vi: "Xé ba cây 5 ra gửi thì hấp dẫn thật, nhưng đó là phỏm duy nhất, không hạ nó là móm."
      en: "Breaking up the fives to send them is tempting, but they are your only phỏm, and without it you are móm."
