phom: 1
lesson: u
title: {vi: "Ù, ù tròn, ù gửi, ù khan", en: "Ù, ù tròn, ù gửi and ù khan"}
terms: [u, u-tron, u-gui, u-khan]
learnt:
  vi: "Lấy bài xong mà cả bài vào phỏm, thừa nhiều nhất một cây, là ù. Cây thừa to mấy cũng được, miễn không phải cây ăn."
  en: "If you take a card and all but at most one fit into phỏm, that is ù. The spare card may be any size, but never an eaten one."
steps:
  - id: idea
    teaches: [u-tron]
    say:
      vi: "Bốc hay ăn xong mà cả bài vào phỏm, chỉ thừa một cây như Q♠ dưới đây, thì bạn hô “Ù!” luôn, không phải chờ vòng hạ. Người đi đầu thì mười cây vừa chia đã có thể ù. Ván dừng tại đó, mỗi nhà trả bạn 5 chip. Giá Q♠ là Q♦ thì cả mười cây đều vào phỏm của chính bạn: đó là ù tròn, mỗi nhà trả 10."
      en: "If you draw or eat and all your cards fit into phỏm but one, like Q♠ below, call “Ù!” You need not wait for the laying, and the opener may do it with the ten cards dealt. The hand stops there, and everybody pays you 5 chips. With Q♦ for Q♠, all ten would be in phỏm of your own: that is ù tròn, a round ù, and everybody pays 10."
    show: {hand: As 2s 3s 7h 7s 7c 9d 10d Jd Qs}

  - id: more-sorts
    teaches: [u-gui]
    say:
      vi: "Ở lượt hạ, nhờ gửi sang nhà khác mà trên tay còn nhiều nhất một cây thì là ù gửi, giá như ù thường. Dưới đây bạn hạ hai phỏm, gửi J♣, Q♣ và 7♦, thế là chỉ còn K♥."
      en: "On a laying turn, getting down to one card or none with the help of sends to other players is ù gửi, at the ordinary price. Below, lay two phỏm and send J♣, Q♣ and 7♦: only K♥ is left."
    show: {hand: 3h 4h 5h 6s 6d 6c Jc Qc 7d Kh, table: [8c 9c 10c, 7h 7s 7c]}

  - id: khan
    teaches: [u-khan]
    say:
      vi: "Kiểu cuối cùng dành cho bài xấu nhất. Vừa chia xong mà không có nổi một cạ, như bài này, là ù khan: thắng ngay, mỗi nhà trả 5 chip. Người đi đầu phải xét cả mười cây. Hai nhà cùng ù khan thì nhà đến lượt trước thắng."
      en: "The last sort is for the worst of hands. Cards that are dealt without one cạ among them, like these, are ù khan, a dry ù: you win at once, and everybody pays 5 chips. The opener must count all ten cards. If two players have it, the one whose turn comes sooner wins."
    show: {hand: 2h 5h Jh 3d 8d 6s Ks 4c 10c}

  - id: three-phom
    say:
      vi: "Ba phỏm, thừa mỗi cây K♦. Kiểu ù thường gặp nhất đây."
      en: "Three phỏm, and only K♦ to spare. This is the ordinary ù."
    ask: u
    hand: 3h 4h 5h 8s 8d 8c 10c Jc Qc Kd
    expect: u
    then:
      vi: "Cây thừa to hay nhỏ không quan trọng, đằng nào nó cũng được đánh đi."
      en: "The size of the spare card makes no difference: it is thrown away."

  - id: two-aces
    say:
      vi: "Bài này chỉ còn 2 điểm rác."
      en: "This hand has only 2 points of rác."
    ask: u
    hand: 7d Js Ah 5d Jc 8d Jh As 6d Jd
    expect: "no"
    then:
      vi: "Thừa một cây K thì ù, thừa hai cây át lại chưa. Ù là đếm cây, không đếm điểm."
      en: "One spare king is ù, and two spare aces are not. Ù goes by cards, never by points."

  - id: all-ten
    say:
      vi: "Bạn vừa bốc 7♠. Thử vài cách xếp rồi hẵng trả lời."
      en: "You have just drawn 7♠. Try more than one arrangement before you answer."
    ask: u
    hand: 4s 9h Qh 6s 4d 10h 4c 5s Jh 7s
    expect: u_tron
    then:
      vi: "Dồn 4♠ vào dây bích thì 4♦ 4♣ bơ vơ. Trả nó về bộ 4 là vừa khít mười cây, chẳng cần đánh cây nào."
      en: "Put 4♠ in the spade run and 4♦ 4♣ are stranded. Give it to the fours, and all ten cards fit, with no discard needed."

  - id: with-sends
    say:
      vi: "Bạn hạ sau, trên tay có hai phỏm."
      en: "Others have laid before you, and you hold two phỏm."
    ask: u
    hand: 9d 2s Kc 5h 2d 10d 6h Qs 2c 7h
    table: [6d 7d 8d, Qh Qd Qc]
    expect: u_gui
    then:
      vi: "Không cần bấm Ù!: cứ hạ và gửi đến khi còn một cây là máy tự tính ù cho bạn. Gửi được hết sạch cũng không thành ù tròn, vì đã nhờ phỏm nhà khác."
      en: "You need not press Ù! here: lay and send down to one card, and the tutor counts it as ù for you. Even sending every card would not be ù tròn, as others' phỏm helped."

  - id: own-phom
    say:
      vi: "Bạn đã hạ hai phỏm, giờ được tái và bốc lên 2♦. Hãy chọn kiểu ù lợi nhất, nếu có."
      en: "You laid two phỏm earlier, and on your tái you draw 2♦. Choose the best ù that you can make, if any."
    ask: u
    hand: 2s 8c 2h 2d
    laid: [5c 6c 7c, Jh Jd Js]
    table: [8s 8h 8d]
    expect: u_tron
    then:
      vi: "Tiện tay gửi 8♣ sang bộ 8 nhà khác là mất một nửa số chip. Gửi vào phỏm của mình thì vẫn tròn."
      en: "Send 8♣ to the other player's eights and you halve your chips. A send to your own phỏm keeps it ù tròn."

  - id: no-ca
    say:
      vi: "Bài vừa chia xong. Dò theo số trước, rồi dò từng chất."
      en: "These have just been dealt. Check the ranks first, and then each suit."
    ask: u
    hand: Kh 4s 9d Ah 6c Qd 7s 2c 10s
    dealt: true
    expect: u_khan
    then:
      vi: "K♥ với A♥ không phải cạ, vì chẳng cây nào nối chúng thành phỏm được."
      en: "K♥ and A♥ are no cạ: no card could join them into a phỏm."

  - id: hidden-gap
    say:
      vi: "Ván sau, bài lại rời rạc: không có đôi, cũng không có hai cây cùng chất liền nhau."
      en: "The next deal looks as ragged: no pair, and no two neighbours in a suit."
    ask: u
    hand: 8d 3s Qh 5c As Kc 6h 9s 4d
    dealt: true
    expect: "no"
    then:
      vi: "Lọt khe cũng là cạ. Hô ù khan nhầm thường là vì sót đúng loại cạ này."
      en: "A lọt khe is a cạ too, and it is the one that people overlook when they call ù khan."

  - id: eaten-spare
    say:
      vi: "Đầu ván bạn ăn 7♠. Giờ bốc được 9♦, nhìn bài thấy ngay ba phỏm."
      en: "You ate 7♠ early on. Now you draw 9♦, and three phỏm catch your eye."
    ask: u
    hand: 7s 8h 8d 8s 2c 3c 4c 9s 9c 9d
    eaten: 7s
    expect: "no"
    then:
      vi: "Cây đã ăn không bao giờ được làm cây thừa. 7♠ trói 8♠ và 9♠, nên cả bộ 8 lẫn bộ 9 đều vỡ."
      en: "An eaten card can never be the spare one. 7♠ binds 8♠ and 9♠, which breaks up both the eights and the nines."
