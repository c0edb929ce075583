phom: 1
lesson: turn-hand
title: {vi: "Vào ván: ăn, trói và xoay", en: "A guided hand: eat, bind and xoay"}
terms: [an, troi, xoay, u]
learnt:
  vi: "Lấy bài xong, xem cây ăn đã có thêm cạ nào chưa. Xoay được là có khi thả ra đúng cây cần để ăn tiếp."
  en: "Whenever you take a card, see whether your eaten card has gained another cạ. A xoay may free just the card that your next eat needs."
steps:
  - id: recap-stock
    say:
      vi: "Ôn nhanh bốn câu rồi vào ván thật. Đếm nọc trước đã."
      en: "Four quick questions, and then a real hand. First, the nọc."
    ask: stock
    players: 4
    turns: eat draw draw draw draw
    expect: 11

  - id: recap-eat
    ask: eat
    hand: 7d Qs 2h 10s Jd 5c 9h Kc 4c
    offer: Js
    expect: 10s Qs
    then:
      vi: "Biết trước từng cạ chờ cây gì thì cây vừa ra là bạn nhận thấy ngay, kể cả lọt khe."
      en: "Know beforehand what each cạ waits for, and you will spot the card as it lands, even for a lọt khe."

  - id: recap-bound
    ask: bound
    hand: 4h Kd 2h 9c 5h Js 3h 7s 9d Qc
    eaten: 3h
    expect: 4h
    then:
      vi: "Nếu có thêm A♥ thì 3♥ đi được với A♥ 2♥, và 4♥ cũng hết bị trói."
      en: "Add A♥, and 3♥ could lie with A♥ 2♥: then even 4♥ would be free."

  - id: recap-xoay
    ask: xoay-gain
    hand: 9c 10c Jc 3s Jh 10d 6h Js 10h
    eaten: Jc
    using: 9c 10c
    expect: Jh Js
    then:
      vi: "Sau mỗi lần lấy bài, hãy tự hỏi cây ăn của mình đã có thêm cạ nào chưa. Ván tới đây ăn thua là ở chỗ ấy."
      en: "Whenever you take a card, ask whether your eaten card has gained another cạ. You will need that in the coming hand."

  - id: hand
    play:
      learner: 1
      hands:
        - Kh Ks Kc Jd Qd 8s 7h 2c 2s 5d
        - 8h 8c 9s 6h 3d 3c Kd Qc Ah
        - 4h 4s 4c 9c 9d Js 6d 2h Qh
        - Jh Jc 5c 6c Qs 9h 2d 6s 4d
      stock: 5s 7s 8d 10s As Ac 10h 7c 10d 3s 5h Ad 10c 7d 3h
      moves:
        - move: discard 8s
          say:
            vi: "Giờ vào ván, cố gom phỏm để ù. Lan là cửa trên của bạn, đi đầu với 10 cây nên chỉ đánh."
            en: "Now the hand: build phỏm, and try for ù. Lan, your cửa trên, opens with 10 cards, so she only discards."
        - move: eat
          say:
            vi: "Bạn có cạ 8♥ 8♣, mà Lan vừa đánh 8♠. Ăn đi, thế là có phỏm đầu tiên."
            en: "You hold 8♥ 8♣, and Lan has thrown 8♠. Eat it for your first phỏm."
        - move: discard Kd
          say:
            vi: "Giờ 8♥ và 8♣ bị trói. Trong các cây còn lại, K♦ nặng điểm nhất mà chẳng có cạ nào: đánh K♦."
            en: "8♥ and 8♣ are bound now. Of the rest, K♦ counts the most and is in no cạ: discard it."
        - draw
        - discard Qh
        - draw
        - discard Qs
        - draw
        - discard 8d
        - move: draw
          say:
            vi: "Lại một cây 8! Nhưng 8♦ ăn vào phải có phỏm riêng, mà 8♥ 8♣ đang bận giữ 8♠. Không ăn được, bạn bốc thôi."
            en: "Another eight! But an eaten 8♦ would need its own phỏm, and 8♥ 8♣ are busy with 8♠. You cannot eat it, so draw."
        - move: discard Qc
          say:
            vi: "10♠ về rất đúng lúc: 8♠ giờ đi được với cả 9♠ 10♠, nên 8♥ 8♣ hết bị trói. Giữ cả hai cạ, và đánh cây lẻ to nhất là Q♣."
            en: "10♠ is a fine draw: 8♠ can now lie with 9♠ 10♠ too, so 8♥ 8♣ are no longer bound. Keep both cạ, and discard your biggest stray card, Q♣."
        - draw
        - discard Js
        - move: eat
          say:
            vi: "Minh ăn J♠ của Hoa, nọc vẫn nguyên. Bạn thấy cây ăn, nhưng không biết Minh ăn bằng cạ nào."
            en: "Minh eats Hoa's J♠, and the nọc stays as it is. You see the eaten card, but not the cạ that he ate it with."
        - move: discard 9h
          say:
            vi: "Minh đánh 9♥. Chỉ cửa dưới của Minh là Lan mới được ăn cây này."
            en: "Minh throws 9♥. Only Lan, his cửa dưới, could eat it."
        - draw
        - discard 7h
        - move: eat
          say:
            vi: "7♥ lọt đúng khe 6♥ 8♥. Đầu lượt trước 8♥ còn bị trói, nhưng giờ xoay 8♠ sang 9♠ 10♠ là nó rảnh. Ăn!"
            en: "7♥ fills the gap in 6♥ 8♥. When your last turn began 8♥ was bound, but xoay 8♠ to 9♠ 10♠ and it is free. Eat!"
        - move: discard 8c
          say:
            vi: "Hai cây ăn trói 9♠ 10♠ và 6♥ 8♥. Còn 8♣, lúc đầu bị trói, giờ lại là cây rác to nhất. Đánh 8♣, giữ cạ 3♦ 3♣."
            en: "Your two eaten cards bind 9♠ 10♠ and 6♥ 8♥. And 8♣, once bound, is now your biggest rác. Discard it, and keep the cạ 3♦ 3♣."
        - draw
        - discard 10h
        - draw
        - discard 4d
        - draw
        - discard 5d
        - move: draw
          say:
            vi: "5♦ với 3♦ mới chỉ là cạ nên không ăn được. Bạn bốc đi: 3♥ và 3♠ đều chưa thấy ra."
            en: "5♦ and your 3♦ would only be a cạ, so you cannot eat. Draw: neither 3♥ nor 3♠ has been seen yet."
        - move: u
          say:
            vi: "3♠! Một phỏm bốc cùng hai phỏm ăn là chín cây, chỉ thừa A♥. Ù thôi!"
            en: "3♠! A phỏm bốc and two phỏm ăn make nine cards, with only A♥ over. Call ù!"

  - id: after
    say:
      vi: "Ở ván mẫu, cây 3♠ là may, còn phỏm cơ là nhờ biết xoay: ai cứ đinh ninh 8♠ phải đi với đôi 8 thì đã bỏ qua 7♥. Không phải ván nào cũng có người ù. Chương sau nói về những lượt cuối, khi nọc cạn dần và các nhà hạ bài."
      en: "In the hand as taught, 3♠ was luck, but the run of hearts came from the xoay: a player who thought 8♠ was stuck with the eights would have let 7♥ go by. Not every hand ends in ù. The next chapter is about the last turns, when the nọc runs low and everybody lays."
    show: {hand: 8s 9s 10s 6h 7h 8h 3d 3c 3s Ah, eaten: 8s 7h, drawn: 3s}
