phom: 1
lesson: laying
title: {vi: "Vòng hạ và chuyển bài", en: "Laying, and chuyển bài"}
terms: [ha, vong-ha, chuyen-bai]
steps:
  - id: idea
    say:
      vi: "Hạ là ngửa phỏm của mình xuống bàn, và phải đến lượt hạ mới được làm. Bốc hay ăn xong mà nọc còn ít cây hơn số người chơi thì đó là lượt hạ của bạn. Bàn bốn người: nọc còn 4 là chốt, còn 3 là vào vòng hạ."
      en: "To lay (hạ) is to put your phỏm face up on the table, and it has to wait for your laying turn. That turn has come when you draw or eat and the nọc then has fewer cards than there are players. At a table of four, 4 left starts the chốt and 3 left starts the laying round (vòng hạ)."

  - id: no-eats
    say:
      vi: "Lan đi đầu. Nếu cả ván không ai ăn thì nhà nào cũng hạ ở lượt thứ tư của mình."
      en: "Lan opened. In a hand where nobody eats, everybody lays on their own fourth turn."
    ask: first-lay
    players: 4
    turns: draw draw draw draw
    expect: Lan

  - id: first-lay-down
    say:
      vi: "Lượt hạ đi theo thứ tự: lấy bài, hạ phỏm, gửi nếu có (sẽ học sau), rồi đánh một cây. Cây nào còn trên tay thì tính điểm. Bạn vừa bốc xong."
      en: "A laying turn goes in order: take a card, lay, send if you can (a later lesson), then discard one. What stays in your hand counts as points. You have just drawn."
    ask: finish
    hand: 5c 9h Kd 6c 2h 9s 7c 4s 9d As
    expect: 7
    then:
      vi: "Hạ phỏm nào là tùy bạn, nhưng phỏm còn nằm trên tay lúc hết ván thì vẫn bị tính điểm như rác."
      en: "You choose which phỏm to lay, but one still in your hand at the end is counted like any rác."

  - id: eaten-first
    say:
      vi: "Lần này bạn đã ăn 8♦. Phải hạ phỏm có cây ăn rồi mới được đánh."
      en: "This time you have eaten 8♦. An eaten card must go down in its phỏm before you may discard."
    ask: finish
    hand: 10h 8d 3c 9d Ks 10s As 10d 4h 2c
    eaten: 8d
    expect: 30
    then:
      vi: "Ba cây 10 bớt được nhiều điểm hơn thật, nhưng hạ thế thì 8♦ mất phỏm. Đã ăn là phải trình."
      en: "The three tens would shed more points, but they would leave 8♦ with no phỏm. What you eat, you must show."

  - id: one-eat
    say:
      vi: "Có người ăn thì nọc vơi chậm một lượt, nên người hạ đầu cũng đổi. Ván này Lan đi đầu, Minh ăn một cây của Hoa."
      en: "An eat makes the nọc last one turn longer, and that changes who lays first. Here Lan opened, and Minh ate a card from Hoa."
    ask: first-lay
    players: 4
    turns: draw eat draw draw draw
    expect: Hoa
    then:
      vi: "Minh ăn nhưng không phải Minh hạ đầu. Ai ăn không quan trọng, chỉ cần đếm xem có mấy lần ăn."
      en: "Minh ate, yet Minh is not the one to lay first. Who ate does not matter, only how many eats there were."

  - id: piles
    say:
      vi: "Ở bàn thật ít ai đếm nọc. Mỗi nhà xếp các cây mình đánh ra trước mặt: lấy bài xong mà trước mặt đã có ba cây thì hạ, rồi đánh cây thứ tư. Nhưng cây bị ăn lại để hụt một chỗ, nên phải chuyển bài thì đếm mới đúng."
      en: "At a real table few people count the nọc. Each keeps their discards in front of them: if three lie there once you have taken a card, you lay and then throw the fourth. But an eaten card leaves a gap in a pile, so a discard is moved to keep the count right. That is chuyển bài."

  - id: moving
    say:
      vi: "Cách chuyển: nhặt một cây đã đánh của nhà lẽ ra hạ đầu, bù sang chỗ nhà vừa bị ăn. Nếu chính nhà ấy bị ăn thì khỏi chuyển. Đằng nào nhà ấy cũng hụt một cây, nên nhà kế tiếp thành người hạ đầu. Chơi trên máy thì không phải chuyển: cây ai đánh vẫn nằm chỗ người ấy."
      en: "Take one discard from the player who is due to lay first, and put it in the gap. If the gap is that player's own, nothing moves. Either way that player is now a card short, and the next one is due to lay first. In this tutor you never need to do it: discards stay with whoever threw them."

  - id: two-eats
    say:
      vi: "Vẫn ván lúc nãy: Minh ăn của Hoa, và một cây của Lan đã được chuyển sang Hoa. Giờ đến Tú ăn của Minh."
      en: "The same hand goes on. Minh ate from Hoa, and one of Lan's discards was moved to Hoa's pile. Now Tú eats from Minh."
    ask: first-lay
    players: 4
    turns: draw eat draw draw draw draw eat
    expect: Minh
    then:
      vi: "Lần này cây bù cho Minh lấy từ chỗ Hoa, vì lẽ ra Hoa hạ đầu. Chuyển bài hay đếm nọc cũng ra một kết quả."
      en: "This time Minh's gap is filled from Hoa's pile, since Hoa was due to lay first. Moving cards and counting the nọc always agree."

  - id: full-circle
    say:
      vi: "Bàn ba người, ván này ăn qua ăn lại liên tục."
      en: "Three players, and a hand with plenty of eating."
    ask: first-lay
    players: 3
    turns: eat draw draw draw eat eat draw
    expect: Lan
    then:
      vi: "Ba lần ăn ở bàn ba người là vừa tròn một vòng. Lan vẫn hạ đầu, nhưng ở lượt thứ năm chứ không phải thứ tư."
      en: "Three eats among three players make a full circle. Lan lays first after all, but on a fifth turn, not the fourth."

  - id: drill
    generate: {ask: first-lay, count: 2, level: medium}

  - id: eats-the-chot
    say:
      vi: "Bàn bốn người, suốt ba vòng không ai ăn. Đến lượt thứ tư của mình, Lan ăn cây chốt của Tú và xòe bài định hạ."
      en: "Four players, and three rounds with no eat. On the fourth turn Lan eats Tú's chốt and gets ready to lay."
    ask: first-lay
    players: 4
    turns: draw draw draw draw draw draw draw draw draw draw draw eat
    expect: Hoa
    then:
      vi: "Khoan đã! Lan ăn nên nọc vẫn còn 4, chưa đến lượt hạ. Lan chỉ đánh một cây, rồi chờ hạ sau cùng."
      en: "Not yet! Lan ate, so the nọc still holds 4 and this is no laying turn. Lan only discards, and will be the last to lay."
