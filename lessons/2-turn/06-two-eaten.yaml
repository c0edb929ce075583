phom: 1
lesson: two-eaten
title: {vi: "Ăn hai cây", en: "Two eaten cards"}
terms: [an, troi, xoay]
learnt:
  vi: "Mỗi cây ăn phải có một phỏm riêng. Hai cây ăn không được chung phỏm, hai phỏm không được chung cây."
  en: "Each eaten card needs a phỏm to itself. Two eaten cards never share a phỏm, and two phỏm never share a card."
steps:
  - id: idea
    say:
      vi: "Ăn rồi vẫn được ăn nữa, nhưng mỗi cây ăn phải có một phỏm riêng. Hai cây ăn không được ở chung một phỏm, và hai phỏm không được dùng chung cây nào. Vậy ăn hai cây là cần ít nhất sáu cây, như dưới đây. Ăn ba cần chín, còn ăn bốn thì bài không bao giờ đủ."
      en: "You may eat again, but each eaten card needs a phỏm to itself. Two eaten cards never share a phỏm, and two phỏm never share a card. So two eats take up at least six cards, as below. Three take nine, and no hand is big enough for four."
    show: {hand: 3h 4h 5h Js Jd Jc, eaten: 5h Jc}

  - id: separate
    say:
      vi: "Q♣ đã có đôi Q lo. Hai cây rô của bạn thì đang rảnh."
      en: "The eaten Q♣ has your two queens. Your two small diamonds have nothing to do."
    ask: eat
    hand: Qc Qh Qs 4d 5d 9s 2c 8h Kc
    eaten: Qc
    offer: 6d
    expect: 4d 5d
    then:
      vi: "Hai phỏm không dính gì đến nhau. Ăn xong bạn có bốn cây bị trói, mỗi phỏm hai cây."
      en: "The two phỏm have nothing in common. After this eat four cards are bound, two for each."

  - id: fourth-of-rank
    say:
      vi: "Bạn đã ăn 9♠, giờ cửa trên đánh nốt cây 9 cuối cùng."
      en: "You have eaten 9♠, and now your cửa trên throws the last nine."
    ask: eat
    hand: 9s 9h 9c 3d Kh 5s Jc 2h 6d
    eaten: 9s
    offer: 9d
    expect: none
    then:
      vi: "Bốc được 9♦ thì phỏm thành bốn cây, không sao cả. Nhưng ăn nó thì phải có phỏm thứ hai."
      en: "Had you drawn 9♦, it would simply make a phỏm of four. Eaten, it needs a second phỏm."

  - id: split-run
    say:
      vi: "Bạn đã ăn 5♥, và cây vừa đánh ra lại nằm ngay trên dây cơ ấy."
      en: "You have eaten 5♥, and the new discard falls in that same line of hearts."
    ask: eat
    hand: 3h 4h 5h 7h Qs 8h 2c 10d Kc
    eaten: 5h
    offer: 6h
    expect: 7h 8h
    then:
      vi: "Hai cây ăn sát nhau cũng được, miễn là dây cắt được làm hai phỏm: 3♥ 4♥ 5♥ và 6♥ 7♥ 8♥."
      en: "Eaten cards may be neighbours, so long as the run can be cut into two phỏm: 3♥ 4♥ 5♥ and 6♥ 7♥ 8♥."

  - id: spare-card
    say:
      vi: "Bạn đã ăn J♥, và giờ có đủ cả bốn cây J."
      en: "You have eaten J♥, and now have all four jacks."
    ask: eat
    hand: Jh Jd Js Jc 4d Qc 7s 2h 8d
    eaten: Jh
    offer: 10c
    expect: Jc Qc
    then:
      vi: "J♥ vẫn còn J♦ J♠. Phỏm ăn đang dư cây thì cho mượn được; mượn xong, hai cây ở lại bị trói."
      en: "J♥ still has J♦ J♠. A phỏm ăn with a card to spare can lend it, and the two that stay behind are then bound."

  - id: knock-on
    say:
      vi: "Đã ăn hai cây thì phải xét cả hai cùng lúc. Cây nào ít đường vào phỏm hơn thì xét trước."
      en: "Two eaten cards must be looked after together. Start with the one that has fewer choices."
    ask: bound
    hand: 8s 8h 8d 6s 7s 9d 10d Kc 2h 4c
    eaten: 8s 9d
    expect: 6s 7s 8d 10d
    then:
      vi: "9♦ giữ mất 8♦, nên 8♠ hết đường đi với đôi 8 và phải dựa vào 6♠ 7♠. Rốt cuộc 8♥ lại không bị trói."
      en: "9♦ claims 8♦, so 8♠ cannot use the eights and has to rely on 6♠ 7♠. That leaves 8♥ free after all."

  - id: forced-arrangement
    say:
      vi: "Cây ăn còn quyết định cả cách xếp bài: lo đủ phỏm cho chúng trước, rồi mới tính đến điểm."
      en: "Eaten cards also decide how you arrange the hand. Their phỏm come first, and points second."
    ask: points
    hand: 5c 7h 5h 6c 5d Ah 7c 5s 7d
    eaten: 5c 5h
    expect: 15
    then:
      vi: "Bốn cây 5 với ba cây 7 thì chỉ còn 7 điểm, nhưng thế là hai cây ăn chung một phỏm. 5♣ buộc phải lấy 6♣ 7♣."
      en: "Four fives and three sevens would leave only 7 points, but that puts both eaten cards in one phỏm. 5♣ has to take 6♣ 7♣."

  - id: third-eat
    say:
      vi: "Bạn đã ăn 3♠ và 10♥. Muốn ăn cây thứ ba thì phải xếp được đủ ba phỏm cùng lúc."
      en: "You have eaten 3♠ and 10♥. For a third eat, all three phỏm must stand at once."
    ask: eat
    hand: 3s 3d 3c 8h 9h 10h Jh Jc 6d
    eaten: 3s 10h
    offer: Js
    expect: Jh Jc
    then:
      vi: "10♥ đi với 8♥ 9♥ nên J♥ rảnh. Chín cây vào phỏm, chỉ thừa 6♦: thế gọi là ù, thắng ngay. Chương sau sẽ nói kỹ."
      en: "10♥ keeps 8♥ 9♥, which frees J♥. Nine cards in phỏm and only 6♦ over: that is ù, an outright win, as the next chapter explains."

  - id: drill
    generate: {ask: eat, count: 2, level: medium}

  - id: five-in-a-row
    say:
      vi: "Bạn đã ăn 7♦ và đang có dây bốn cây. Cây vừa đánh nối vào đó vừa khít."
      en: "You have eaten 7♦ and hold a run of four. The new discard fits neatly on the end."
    ask: eat
    hand: 6d 7d 8d 9d 10s Qh 2c 4s Kc
    eaten: 7d
    offer: 10d
    expect: none
    then:
      vi: "Dây năm cây không cắt được làm hai phỏm: cả 7♦ lẫn 10♦ đều cần 8♦. Giá có thêm 5♦ thì ăn được."
      en: "Five cards cannot be cut into two phỏm: 7♦ and 10♦ would both need 8♦. With 5♦ as well, you could have eaten."
