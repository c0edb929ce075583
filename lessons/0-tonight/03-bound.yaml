phom: 1
lesson: tonight-bound
title: {vi: "Quân bị trói", en: "Bound cards"}
terms: [an, troi, xoay]
steps:
  - id: promise
    say:
      vi: "Đã ăn cây nào thì cuối ván phải trình được phỏm có cây ấy, nên cây ăn không bao giờ được đánh đi. Những cây trên tay mà phỏm ấy không thể thiếu cũng phải giữ lại, gọi là quân bị trói."
      en: "Eating a card is a promise to show its phỏm at the end. So an eaten card can never be discarded. Nor can any card without which it would have no phỏm: such a card is bound (bị trói)."
    show: {hand: 5s 6s 7s, eaten: 7s}

  - id: two-queens
    say:
      vi: "Bạn đã ăn Q♦ bằng hai cây Q trên tay."
      en: "You ate Q♦ with the two queens in your hand."
    ask: bound
    hand: Qd Qh Qs 2c 5h 9s
    eaten: Qd
    expect: Qh Qs

  - id: what-may-go
    say:
      vi: "Bạn đã ăn 4♣ và giờ phải đánh một cây."
      en: "You have eaten 4♣, and now you must discard."
    ask: discardable
    hand: 3c 9h 4c 9d 5c 9s Kd
    eaten: 4c
    expect: 9h 9d 9s Kd
    then:
      vi: "Phỏm 9 không có cây ăn nên không bị trói. Phá nó thì dại, nhưng không sai luật."
      en: "The nines hold no eaten card, so they are not bound. Breaking them up would be foolish, but legal."

  - id: long-run
    say:
      vi: "Có khi cây ăn vào phỏm được theo mấy cách. Cây nào mà xếp cách nào cũng phải dùng đến thì mới bị trói."
      en: "Sometimes an eaten card has more than one way into a phỏm. A card is bound only if every way needs it."
    ask: bound
    hand: 5d Js 6d 2h 7d Kc 8d 2s 10h Ac
    eaten: 7d
    expect: 6d
    then:
      vi: "Bạn được đánh 5♦ hoặc 8♦. Nhưng đánh một cây rồi thì cây kia bị trói."
      en: "You may discard 5♦ or 8♦. Once one has gone, the other is bound."

  - id: two-ways
    say:
      vi: "Bạn ăn 10♠ bằng 10♥ 10♣, về sau bốc thêm được Q♠."
      en: "You ate 10♠ with 10♥ 10♣, and later drew Q♠."
    ask: bound
    hand: 10h 3d Js 10s 6c 10c Ah 4s 7h Qs
    eaten: 10s
    expect: none
    then:
      vi: "Bạn được đổi cạ cho cây đã ăn, gọi là xoay phỏm. Miễn là lúc nào cũng còn nguyên một cạ cho nó."
      en: "You may switch an eaten card to another cạ, which is called xoay. Just keep one whole cạ for it at all times."

  - id: second-meal
    say:
      vi: "Bạn được ăn tới ba cây trong một ván, nhưng mỗi cây ăn phải có một phỏm riêng. Không phỏm nào chứa hai cây ăn, và cây đang bị trói thì không đem đi ăn cây khác được."
      en: "You may eat up to three cards in a hand, but each needs a phỏm of its own. No phỏm holds two eaten cards, and a bound card cannot be spent on another eat."

  - id: which-ca
    say:
      vi: "Bạn đã ăn 9♣. Liệu có ăn thêm được không?"
      en: "You have eaten 9♣. Is there a second meal here?"
    ask: eat
    hand: 7c 8c 9c 8d 6h Ks 7h 2d Jd
    eaten: 9c
    offer: 8h
    expect: 6h 7h
    then:
      vi: "8♣ 8♦ trông cũng ăn được, nhưng 8♣ đã bị trói với 9♣ rồi."
      en: "8♣ 8♦ looks as good, but 8♣ is bound to the eaten 9♣."

  - id: longer-run
    say:
      vi: "Bạn đã ăn 3♠, giờ cửa trên lại đánh một cây bích nữa."
      en: "You have eaten 3♠, and along comes another spade."
    ask: eat
    hand: 3s 4s 5s Qd 9h 6d Jc Ah 9c
    eaten: 3s
    offer: 6s
    expect: none
    then:
      vi: "Bốc được 6♠ thì nối vào phỏm thoải mái. Còn ăn thì không, vì phỏm ấy đã có một cây ăn rồi."
      en: "Had you drawn 6♠, it could join the run. Eaten, it cannot: that phỏm has its eaten card already."
