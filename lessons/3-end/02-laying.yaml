phom: 1
lesson: laying
title: {vi: "Vòng hạ và chuyển bài", en: "Laying, and chuyển bài"}
terms: [ha, vong-ha, chuyen-bai, nha-ha-dau]
learnt:
  vi: "Lấy bài, chuyển bài nếu có, mà hàng mình có ba cây thì hạ. Mỗi lần ăn trước vòng hạ, người hạ đầu lùi sang nhà kế tiếp."
  en: "You lay when your row has three, after your draw or eat and any chuyển bài. Each eat before the laying passes the first lay one seat on."
steps:
  - id: idea
    teaches: [vong-ha]
    say:
      vi: "Lấy bài xong mà hàng mình có ba cây thì hạ. Đếm nọc cũng ra thế: lúc ấy nọc còn ít cây hơn số người chơi. Ở đây hàng bạn có ba cây, bốc xong nọc còn 3: bắt đầu vòng hạ."
      en: "You lay when you have taken a card and your row has three. By the nọc, that is once it has fewer cards than there are players. Here your draw leaves 3: the laying round, vòng hạ, begins."
    show:
      record:
        players: 4
        learner: 0
        hand: 6d 7d 8d 2h 2c 4s 9h Jc Qh Ks
        moves: [discard Ks, draw, discard Kd, draw, discard Qc, draw, discard Kh, draw Ad, discard Qh, draw,
          discard Js, draw, discard 10h, draw, discard Qs, draw 5c, discard Jc, draw, discard 9s, draw, discard 8c,
          draw, discard 10c, draw 2s]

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
      vi: "Xem lại từ chỗ Tú, ngay trước lần ăn ấy: Lan đã đánh K♠, Hoa vừa đánh Q♦. Bàn thật nhìn hàng để biết ai hạ, mà Minh ăn Q♦ là hàng Hoa hụt một cây."
      en: "Here is the table from Tú's seat, just before that eat: Lan has thrown K♠, and Hoa Q♦. A real table goes by the rows, and when Minh eats Q♦, Hoa's will have a gap."
    show:
      record:
        players: 4
        names: [Lan, Hoa, Minh, Tú]
        learner: 3
        hand: 3h 4h 5h 8s 8d Ac 6c 10d Js
        moves: [discard Ks, draw, discard Qd]

  - id: moving
    say:
      vi: "Minh ăn xong thì chuyển bài: lấy K♠ của Lan, nhà lẽ ra hạ đầu, bù sang hàng Hoa. Lan hụt một cây nên Hoa hạ đầu, đúng như đếm nọc. Nếu chính Lan bị ăn thì khỏi chuyển, và vẫn là Hoa hạ đầu."
      en: "Minh eats, and then comes chuyển bài: K♠ fills the gap from the row of Lan, who was due to lay first. Lan is a card short, so Hoa lays first, just as the nọc says. Had the gap been Lan's, nothing would move, with the same result."
    show:
      real: true
      record:
        players: 4
        names: [Lan, Hoa, Minh, Tú]
        learner: 3
        hand: 3h 4h 5h 8s 8d Ac 6c 10d Js
        moves: [discard Ks, draw, discard Qd, eat, discard 9c]

  - id: two-eats
    say:
      vi: "Vẫn ván lúc nãy: Minh ăn của Hoa, và một cây của Lan đã được chuyển sang Hoa. Giờ đến Tú ăn của Minh."
      en: "The same hand goes on. Minh ate from Hoa, and one of Lan's discards was moved to Hoa's row. Now Tú eats from Minh."
    ask: first-lay
    players: 4
    turns: draw eat draw draw draw draw eat
    expect: Minh
    then:
      vi: "Lần này cây bù cho Minh lấy từ chỗ Hoa, vì lẽ ra Hoa hạ đầu. Chuyển bài hay đếm nọc cũng ra một kết quả."
      en: "This time Minh's gap is filled from Hoa's row, since Hoa was due to lay first. Moving cards and counting the nọc always agree."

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
      vi: "Khoan đã! Nọc vẫn còn 4, mà chuyển một cây sang Tú thì hàng Lan chỉ còn hai. Lan đánh một cây, rồi chờ hạ sau cùng."
      en: "Not yet! The nọc still holds 4, and once a card moves to Tú, Lan's row has only two. Lan just discards, and will be the last to lay."
