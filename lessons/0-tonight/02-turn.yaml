phom: 1
lesson: tonight-turn
title: {vi: "Một lượt: bốc, ăn, đánh", en: "A turn: draw, eat, discard"}
terms: [chia-bai, noc, boc, danh, an, cua-tren, cua-duoi]
steps:
  - id: deal
    say:
      vi: "Người đi đầu được chia 10 cây, các nhà khác 9 cây. Giữa bàn úp một chồng bài gọi là nọc: 15 cây nếu chơi bốn người, 11 nếu ba, 7 nếu hai. Người đi đầu chỉ đánh, tức là bỏ ngửa một cây ra bàn. Sau đó, ngược chiều kim đồng hồ, mỗi nhà lấy một cây rồi đánh một cây."
      en: "The opener is dealt 10 cards and the others 9. A face-down pile, the nọc, lies in the middle: 15 cards for four players, 11 for three, 7 for two. The opener starts by just discarding (đánh) one card face up. Then play goes counter-clockwise, and each turn is the same: take one card, discard one."

  - id: two-draws
    say:
      vi: "Có hai cách lấy bài. Một là bốc cây trên cùng của nọc. Nọc có 15 cây; Lan đánh đầu, rồi Hoa bốc, Minh bốc."
      en: "One way to take a card is to draw (bốc) the top of the nọc. It held 15 when Lan opened; then Hoa drew, and Minh drew."
    ask: stock
    players: 4
    turns: draw draw
    expect: 13
    then:
      vi: "Hết nọc là hết ván, nên mỗi nhà chỉ có chừng bốn lượt."
      en: "The hand ends when the nọc runs out, so you get only about four turns."

  - id: eating
    say:
      vi: "Hai là ăn. Người đi ngay trước bạn là cửa trên, ngay sau bạn là cửa dưới. Nếu cây cửa trên vừa đánh ghép với một cạ của bạn thành phỏm, bạn được lấy nó thay cho bốc. Cây ăn để ngửa trước mặt và vẫn tính là bài của bạn; cạ thì cứ giấu trên tay. Ở đây 6♣ 7♣ ăn được 8♣."
      en: "The other way is to eat (ăn). The player before you is your cửa trên, and the one after you is your cửa dưới. If the card that your cửa trên has just discarded makes a phỏm with a cạ of yours, you may take it instead of drawing. It lies face up before you, still part of your hand; the cạ stays hidden. Here 6♣ 7♣ may eat 8♣."
    show: {hand: 6c 7c 2h 2s 4d 10s Jh Qd Ks, offer: 8c}

  - id: first-eat
    ask: eat
    hand: 3s Jd 5h Js 8c Ah 9d Kc 6s
    offer: Jc
    expect: Jd Js
    then:
      vi: "Ăn xong vẫn phải đánh một cây. Thường người ta đánh cây rác to mà không có cạ."
      en: "After eating you still discard. The usual choice is a high rác that is in no cạ."

  - id: only-a-pair
    say:
      vi: "Đến lượt bạn, ở một ván khác."
      en: "Your turn, in another hand."
    ask: eat
    hand: 4c Qh 10s 2d 7h Kd 4s 8h Ac
    offer: Qs
    expect: none
    then:
      vi: "Có Q♠ cũng mới chỉ thêm cạ, mà ăn thì phải thành phỏm ngay. Không ăn được thì bốc."
      en: "Q♠ would only give you more cạ, and an eat must make a whole phỏm at once. So you draw."

  - id: in-the-gap
    ask: eat
    hand: 9s 4d Kh 5c 2s 6d Jc 10h 7s
    offer: 5d
    expect: 4d 6d
    then:
      vi: "Chỉ được ăn của cửa trên, và ngay lúc họ vừa đánh. Nhà khác đánh 5♦ thì bạn đành ngồi nhìn."
      en: "You may eat only from your cửa trên, and only at once. Had anybody else discarded 5♦, you could only watch."

  - id: eat-and-noc
    say:
      vi: "Bàn bốn người, Lan mở ván. Hoa bốc, Minh ăn, Tú bốc, rồi Lan bốc."
      en: "Four players, and Lan opened. Hoa drew, Minh ate, Tú drew, and Lan drew."
    ask: stock
    players: 4
    turns: draw eat draw draw
    expect: 12
    then:
      vi: "Mỗi lần có người ăn, ván dài thêm một lượt. Vì thế hãy đếm nọc, đừng đếm lượt."
      en: "Each eat makes the hand one turn longer. So count the nọc, not the turns."

  - id: many-neighbours
    say:
      vi: "Bài bạn có đến mấy cây sát với cây này."
      en: "This card is close to several of yours."
    ask: eat
    hand: 8s 3h 10d Kc 9c 7h Ad 8d Qs
    offer: 9h
    expect: none
    then:
      vi: "7♥ thiếu 8♥, 9♣ thiếu một cây 9 nữa, còn 8♦ 10♦ lại chờ 9♦. Ở bàn thật, ăn mà không có phỏm gọi là ăn láo và bị phạt nặng."
      en: "7♥ lacks 8♥, 9♣ lacks another nine, and 8♦ 10♦ wants 9♦. At a real table, eating with no phỏm is called ăn láo, and is punished hard."
