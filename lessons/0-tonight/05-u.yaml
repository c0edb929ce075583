phom: 1
lesson: tonight-u
title: {vi: "Ù: thắng ngay", en: "Ù: winning at once"}
terms: [u, u-tron, u-gui, u-khan]
steps:
  - id: idea
    say:
      vi: "Lấy bài xong (hoặc khi đi đầu) bạn có mười cây. Nếu chín cây vào phỏm, chỉ thừa một cây để đánh, hãy hô “Ù!”: bạn thắng ngay, không cần chờ lượt hạ. Cả mười cây đều vào phỏm của mình là ù tròn, thắng gấp đôi. Mỗi cây ăn vẫn phải có phỏm riêng. Còn hai kiểu ù nữa, lát bạn sẽ gặp."
      en: "After taking a card (or as the opener) you hold ten. If nine are in phỏm, with just one to discard, call “Ù!” (say “oo”). You win at once, without waiting for your laying turn. All ten in your own phỏm is ù tròn, which wins double. Each eaten card still needs its own phỏm. Two more sorts of ù come in a moment."
    show: {hand: 2h 3h 4h 8s 8d 8c 10c Jc Qc 6d}

  - id: one-spare
    say:
      vi: "Ba phỏm, thừa đúng một cây."
      en: "Three phỏm, and exactly one card to spare."
    ask: u
    hand: As 2s 3s 6h 6d 6c 9d 10d Jd Kc
    hint:
      vi: "Đếm các cây ngoài phỏm. Thừa một cây là ù thường, không thừa cây nào là ù tròn."
      en: "Count the cards outside phỏm. One is a plain ù, and none is ù tròn."
    expect: u
    then:
      vi: "Cây thừa là K cũng chẳng sao, vì đằng nào bạn cũng đánh nó đi."
      en: "It does not matter that the spare card is a king: it is your discard."

  - id: tenth-card
    say:
      vi: "Lần này hãy thử tìm chỗ cho từng cây."
      en: "This time, try to find a place for every card."
    ask: u
    hand: 7h Qs 3c 8h Qd 4c 10h Qc 5c 9h
    eaten: 9h
    hint:
      vi: "Xếp phỏm ra rồi xem cây còn lại có nối vào đâu được không."
      en: "Set the phỏm apart, then see whether anything left can join one."
    expect: u_tron
    then:
      vi: "Trước khi hô, hãy xem cây thứ mười có vào phỏm nào không."
      en: "Before you call, see whether the tenth card fits too."

  - id: two-more
    say:
      vi: "Ở lượt hạ, nếu hạ rồi gửi vào phỏm nhà khác mà trên tay còn nhiều nhất một cây thì cũng là ù: ù gửi. Kiểu cuối cùng thì ngược đời: bài vừa chia mà không có lấy một cạ, như bài dưới đây, là ù khan và thắng luôn."
      en: "On a laying turn, getting down to one card or none by laying and then sending to others is ù too: ù gửi. The last sort is a consolation. A hand that is dealt without a single cạ, like this one, is ù khan, and wins on the spot."
    show: {hand: Ah 4h 9h 2s 7s Qs 5d Jd 8c, dealt: true}

  - id: with-the-table
    ask: u
    hand: 4d Js 9c 5d Jh 2s 6d 10c Jd 7d
    table: [6c 7c 8c, Kh Kd Ks]
    expect: u_gui
    then:
      vi: "Hạ sau có lợi ở chỗ ấy: trên bàn đã có nhiều phỏm để gửi."
      en: "That is the good of laying late: there are more phỏm to send to."

  - id: just-dealt
    say:
      vi: "Bài xấu quá. Nhưng đã xấu đến mức ù được chưa?"
      en: "A dreadful hand. Is it dreadful enough?"
    ask: u
    hand: 9s 2h Kd 6c Jh 7d As 3d 4c
    dealt: true
    expect: "no"
    then:
      vi: "Chỉ một cạ, dù là lọt khe, cũng đủ mất ù khan. Cứ dò hết các số, rồi dò từng chất."
      en: "One cạ is enough to spoil an ù khan, even a lọt khe. Check the ranks, and then each suit."

  - id: few-points
    say:
      vi: "Bạn vừa bốc xong, bài chẳng còn mấy điểm."
      en: "You have just drawn, and there are hardly any points left."
    ask: u
    hand: 8s Kh Ad 9s Kd 10s Kc Ah Js Ks
    expect: "no"
    then:
      vi: "Còn 2 điểm mà là hai cây thì vẫn chưa ù; còn 13 điểm mà chỉ một cây thì lại ù. Hãy đếm cây, đừng đếm điểm."
      en: "Two cards worth 2 points are not ù, while one card worth 13 is. Count cards, not points."
