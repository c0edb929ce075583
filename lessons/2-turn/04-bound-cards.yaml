phom: 1
lesson: bound
title: {vi: "Tìm quân bị trói", en: "Finding the bound cards"}
terms: [troi, an, phom-an]
learnt:
  vi: "Cây ăn xếp cách nào cũng cần đến cây nào thì cây ấy bị trói: không được đánh, cũng không được đem ăn cây khác."
  en: "A card is bound if an eaten card can have no phỏm without it. You may neither discard it nor use it for another eat."
steps:
  - id: idea
    say:
      vi: "Đã ăn cây nào thì phải giữ phỏm cho cây ấy. Những cây trên tay mà phỏm ấy không thể thiếu gọi là quân bị trói: không được đánh, cũng không được đem ăn cây khác. Dưới đây bạn đã ăn K♦, nên K♥ và K♠ bị trói. Còn 3♣ với 8♥ thì tùy bạn."
      en: "Once you eat a card you must keep a phỏm for it. A card in your hand that it cannot do without is bound (bị trói, “tied up”): you may neither discard it nor use it for another eat. Below you have eaten K♦, so K♥ and K♠ are bound, while 3♣ and 8♥ are free."
    show: {hand: Kd Kh Ks 3c 8h, eaten: Kd}

  - id: first
    say:
      vi: "Bạn đã ăn 4♠. Nó cần hai cây bích kia mới thành phỏm."
      en: "You have eaten 4♠. It needs the other two spades for its phỏm."
    ask: bound
    hand: 4s 5s 6s Jh 9d
    eaten: 4s
    expect: 5s 6s
    then:
      vi: "Bản thân 4♠ cũng không được đánh, nhưng đó là vì nó là cây ăn. “Bị trói” là nói những cây còn giấu trên tay."
      en: "4♠ cannot be discarded either, but that is because it was eaten. “Bound” is the word for the hidden cards that it needs."

  - id: natural-is-free
    say:
      vi: "Bạn vừa ăn 9♥, giờ phải đánh. Trên tay còn một phỏm nữa có từ lúc chia."
      en: "You have just eaten 9♥ and must discard. You also hold a phỏm that was dealt to you."
    ask: discardable
    hand: 9h 2c 9s Kd 3c 9d 6h 4c Js 7d
    eaten: 9h
    expect: 2c 3c 4c Kd 6h Js 7d
    then:
      vi: "Xé phỏm 2♣ 3♣ 4♣ thì dại, nhưng luật không cấm. Chỉ cây ăn mới trói được bài."
      en: "Breaking up 2♣ 3♣ 4♣ would be foolish, but it is legal. Only an eaten card binds anything."

  - id: two-ways
    say:
      vi: "Khi cây ăn có nhiều cách vào phỏm, cây nào mà xếp cách nào cũng phải dùng đến thì mới bị trói. Ở đây 7♣ có hơn một cách."
      en: "When an eaten card has several ways into a phỏm, a card is bound only if every way needs it. Here 7♣ has more than one way."
    ask: bound
    hand: 5c 6c 7c 8c Qh 2d 10s 2s Kd 4h
    eaten: 7c
    expect: 6c
    then:
      vi: "Phỏm bốn cây mà chỉ một cây bị trói. Đánh 5♣ hay 8♣ đều được."
      en: "Four cards in the phỏm, and only one is bound. Either 5♣ or 8♣ may go."

  - id: one-way-left
    say:
      vi: "Vẫn bài ấy. Giả sử bạn đã đánh 5♣, và lượt sau bốc được J♦."
      en: "The same hand. Suppose that you discarded 5♣, and on your next turn drew J♦."
    ask: bound
    hand: 6c 7c 8c Qh 2d 10s 2s Kd 4h Jd
    eaten: 7c
    expect: 6c 8c
    then:
      vi: "Lượt trước 8♣ còn đánh được, giờ thì không. Bài đổi là phải xét lại xem cây nào bị trói."
      en: "8♣ was free a turn ago. Whenever your hand changes, work out afresh what is bound."

  - id: all-four
    ask: bound
    hand: 10h 3s 10d Qc 10s 6d 10c Ah 5s 8h
    eaten: 10s
    expect: none
    then:
      vi: "Ba cây 10 trên tay, đánh cây nào cũng được, nhưng chỉ một cây thôi: đánh xong là hai cây còn lại bị trói ngay."
      en: "Each is free, yet no two can both go. Discard one ten, and the two still hidden in your hand are bound at once."

  - id: end-of-run
    say:
      vi: "Một dây năm cây, tưởng như tha hồ mà bỏ. Để ý xem cây ăn nằm ở đâu."
      en: "A run of five looks as if it has plenty to spare. Notice where the eaten card sits."
    ask: bound
    hand: 6h 9h Ks 5h 2c 8h Jd 7h 3s Qc
    eaten: 5h
    expect: 6h 7h
    then:
      vi: "Bỏ 6♥ thì 7♥ 8♥ 9♥ vẫn là phỏm, nhưng 5♥ lại trơ ra. Còn phỏm thôi chưa đủ, phỏm ấy phải chứa cây ăn."
      en: "Without 6♥ you would still have 7♥ 8♥ 9♥, but 5♥ would be stranded. The phỏm that you keep must hold the eaten card."

  - id: second-eat
    say:
      vi: "Lượt trước bạn đã ăn 8♦. Giờ cửa trên lại đánh một cây trông rất ngon."
      en: "You ate 8♦ last turn. Now your cửa trên throws another tempting card."
    ask: eat
    hand: 8d 9d 10d 10c 3h Ks 5c 2s 6h
    eaten: 8d
    offer: 10h
    expect: none
    then:
      vi: "10♦ 10♣ đúng là cạ, nhưng 10♦ đã có chủ. Trước khi ăn thêm, hãy xem cạ ấy có cây nào đang bị trói không."
      en: "10♦ 10♣ is a real cạ, but 10♦ is spoken for. Before you eat again, check that neither card of the cạ is bound."

  - id: drill
    generate: {ask: bound, count: 2, level: easy}

  - id: high-end
    say:
      vi: "Bạn vừa ăn Q♠ và đang muốn đánh bớt một cây to."
      en: "You have just eaten Q♠, and would like to be rid of a big card."
    ask: discardable
    hand: Js Qs Ks As Jh 4d 7c 9h 2c 5d
    eaten: Qs
    expect: As Jh 4d 7c 9h 2c 5d
    then:
      vi: "Nhìn qua cứ tưởng dây bốn cây, bỏ J♠ không sao. Nhưng Q♠ K♠ A♠ không phải phỏm, nên Q♠ chỉ có đúng một cách."
      en: "It looks like a run of four that could spare J♠. But Q♠ K♠ A♠ is no phỏm, so Q♠ has only the one way."
