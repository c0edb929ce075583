phom: 1
lesson: xoay
title: {vi: "Xoay phỏm", en: "Xoay: switching the cạ"}
terms: [xoay, troi]
learnt:
  vi: "Chưa hạ thì cây ăn xoay sang cạ nào cũng được, kể cả cạ mới bốc. Tính cả bài, thấy lợi hãy xoay."
  en: "Until you lay, an eaten card may move to any cạ that fits it, even one drawn later. Count the whole hand before you xoay."
steps:
  - id: idea
    teaches: [xoay]
    say:
      vi: "Cây đã ăn chỉ cần có phỏm, còn phỏm nào thì tùy bạn. Chừng nào chưa hạ, bạn được đổi nó sang cạ khác, gọi là xoay phỏm. Không phải báo ai, cũng không mất lượt. Dưới đây, cây ăn 9♣ đi với 9♥ 9♦ cũng được, mà với 10♣ J♣ cũng được."
      en: "When you eat, you promise that the card will have a phỏm, but not which one. Until you lay, you may move it to another cạ. That is xoay phỏm, “turning” the phỏm, or just xoay. You tell nobody, and it costs no turn. Below, the eaten 9♣ can lie with 9♥ 9♦ or with 10♣ J♣."
    show: {hand: 9h 9d 9c 10c Jc, eaten: 9c}

  - id: first
    say:
      vi: "5♦ đang nằm trong phỏm ngang. Bạn nhìn sang các cây rô xem."
      en: "5♦ is in a phỏm ngang for now. Look at the other diamonds."
    ask: xoay
    hand: 5s 5c 5d 6d 7d Kh
    eaten: 5d
    using: 5s 5c
    expect: 6d 7d
    then:
      vi: "Có hai cạ riêng hẳn nhau nên lúc này không cây nào bị trói. Miễn là bạn giữ nguyên vẹn một trong hai cạ."
      en: "With two wholly separate cạ, no card is bound at the moment. You need only keep one of the two intact."

  - id: drawn-later
    say:
      vi: "Cạ mới không cần có sẵn từ lúc ăn. Bạn ăn 8♥ đã hai lượt rồi, và vừa bốc được 9♥."
      en: "The new cạ need not have been there when you ate. You ate 8♥ two turns ago, and have just drawn 9♥."
    ask: xoay
    hand: 6h 7h 8h Qs 2c 6s Kd 4d Jc 9h
    eaten: 8h
    using: 6h 7h
    expect: 7h 9h
    then:
      vi: "Đổi một cây trong cạ cũng là xoay. 7♥ vẫn bị trói, còn 6♥ được thả ra, có thể đi với 6♠."
      en: "Changing just one card of the cạ is a xoay too. 7♥ stays bound, while 6♥ is released and could pair up with 6♠."

  - id: near-miss
    ask: xoay
    hand: Jh Js Jd 10d Kd Qh 3c 7s 5c
    eaten: Jd
    using: Jh Js
    expect: none
    then:
      vi: "Cạ mới phải đủ ngay bây giờ. Về 9♦, Q♦ hay J♣ thì mới xoay được; còn lúc này J♥ J♠ vẫn bị trói."
      en: "The new cạ must be complete right now. 9♦, Q♦ or J♣ would give you one; until then J♥ J♠ stay bound."

  - id: higher-cards
    say:
      vi: "Xoay để làm gì? Trước hết là để bớt điểm, vì cạ nào không dùng đến sẽ thành rác."
      en: "Why xoay at all? First, to save points: the cạ that you do not use is left as rác."
    ask: xoay-gain
    hand: 8s 9s 10s 10h 3d Ac 10c 6h 2d
    eaten: 10s
    using: 8s 9s
    expect: 10h 10c
    then:
      vi: "Vẫn một phỏm, nhưng cất được hai cây to hơn vào đó. Đến lúc hạ, nhớ so lại một lần nữa."
      en: "Still one phỏm, but it now shelters two bigger cards. Make this comparison once more when it is time to lay."

  - id: second-phom
    say:
      vi: "Xoay mà nhả ra được cây để ghép chỗ khác thì còn lợi hơn."
      en: "The gain is greater when a released card has other work to do."
    ask: xoay-gain
    hand: 7c 7h 7d Qs 5c 8h 2s 6c 9h
    eaten: 7c
    using: 7h 7d
    expect: 5c 6c
    then:
      vi: "Cạ mới bé hơn cạ cũ mà vẫn lợi, vì 7♥ được thả ra để đi với 8♥ 9♥. Một phỏm thành hai."
      en: "The new cạ is smaller than the old and still gains, because 7♥ is released to join 8♥ 9♥. One phỏm has become two."

  - id: frees-an-eat
    say:
      vi: "Bạn đã ăn 4♥ bằng 4♠ 4♦, sau đó bốc thêm được 3♥. Muốn ăn cây thứ hai thì 4♥ vẫn phải còn phỏm riêng."
      en: "You ate 4♥ with 4♠ 4♦, and have since drawn 3♥. If you eat a second card, 4♥ must still have a phỏm of its own."
    ask: eat
    hand: 4h 4s 4d 2h Jc 6s 9d Kc 3h
    eaten: 4h
    offer: 5s
    expect: 4s 6s
    then:
      vi: "Xoay 4♥ sang 2♥ 3♥ là 4♠ rảnh để ăn. Trước khi bốc được 3♥ thì 4♠ còn bị trói, có ra 5♠ bạn cũng đành chịu."
      en: "Xoay 4♥ to 2♥ 3♥, and 4♠ is free to eat with. Before you drew 3♥ it was bound, and you would have had to let 5♠ go."

  - id: three-ways
    say:
      vi: "Lần này có nhiều hướng xoay. Với mỗi hướng, bạn xem những cây còn lại ghép được gì."
      en: "There is more than one way to turn this time. For each, see what the remaining cards can make."
    ask: xoay-gain
    hand: 9d 7d Js 8d 3c 10d Jh 7s Jd 7c
    eaten: 9d
    using: 7d 8d
    expect: 8d 10d
    hint:
      vi: "Những cây rô nào còn có chỗ trong một phỏm ngang?"
      en: "Which of the diamonds could also be in a phỏm ngang?"
    then:
      vi: "Kẹp 9♦ vào giữa là thả được cả hai đầu dây, 7♦ về với đôi 7, J♦ về với đôi J. Ba phỏm, thừa mỗi 3♣: thế gọi là ù, thắng ngay."
      en: "With 9♦ in the middle both ends of the run are released: 7♦ to the sevens, and J♦ to the jacks. Three phỏm and only 3♣ over: that is ù, an outright win."

  - id: drill
    generate: {ask: xoay, count: 2, level: easy}

  - id: stay-put
    say:
      vi: "Bạn vừa bốc được 10♠, thế là 8♠ có thêm một cạ nữa, toàn cây to."
      en: "You have just drawn 10♠, which gives 8♠ another cạ, and one of big cards."
    ask: xoay-gain
    hand: 8s 8h 8c 9s 9h Kc 9d 2d 4h 10s
    eaten: 8s
    using: 8h 8c
    expect: none
    then:
      vi: "Xoay sang 9♠ 10♠ là phá mất phỏm ba cây 9. Xoay được chưa chắc đã nên xoay: phải tính cả bài."
      en: "Turning to 9♠ 10♠ would wreck your three nines. That you can xoay does not mean that you should: count the whole hand."
