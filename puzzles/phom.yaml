phom: 1
puzzles:
  - id: ten-meets-jack
    themes: [phom]
    ask: is-phom
    hand: Qc 9c Jc 10c
    expect: doc
    then:
      vi: "Dây đi thẳng từ 10 lên J, Q, và cầm lộn xộn thế nào cũng vẫn là dây."
      en: "A run goes straight on from 10 to J and Q, in whatever order you hold the cards."

  - id: four-kings-one-phom
    themes: [phom]
    ask: is-phom
    hand: Ks Kh Kc Kd
    expect: ngang
    then:
      vi: "Đủ cả bốn cây cùng số thì vẫn chỉ tính là một phỏm."
      en: "All four cards of a rank still count as just one phỏm."

  - id: red-is-not-a-suit
    themes: [phom]
    ask: is-phom
    hand: 6h 7d 8h
    expect: "no"
    then:
      vi: "Cùng màu đỏ chưa đủ: cơ và rô là hai chất khác nhau."
      en: "Being red is not enough: hearts and diamonds are different suits."

  - id: ace-after-king
    themes: [phom]
    ask: is-phom
    hand: Qd Kd Ad
    expect: "no"
    then:
      vi: "Trong phỏm, át là cây bé nhất và không bao giờ đứng sau K."
      en: "In this game the ace is the lowest card and never follows the king."

  - id: run-with-a-hanger-on
    themes: [phom]
    ask: is-phom
    hand: 5s 3s 7s 4s
    expect: "no"
    then:
      vi: "3♠ 4♠ 5♠ là phỏm, nhưng thiếu 6♠ thì 7♠ không bám vào được."
      en: "3♠ 4♠ 5♠ is a phỏm, but 7♠ cannot join it without 6♠."

  - id: ace-starts-a-run
    themes: [phom]
    ask: find-phom
    hand: 3d Kh 9s Ad Qh 6c 2d 9c Ah
    expect: Ad 2d 3d
    then:
      vi: "Át chỉ vào dây theo một kiểu duy nhất: đứng đầu, trước 2 và 3."
      en: "An ace enters a run in one way only: at the bottom, before the 2 and the 3."

  - id: set-across-sorted-suits
    themes: [phom]
    ask: find-phom
    hand: 4h 5h Jh 2d 4d Qd 4c 6c Ks
    expect: 4h 4d 4c
    then:
      vi: "Xếp bài theo chất thì dễ sót phỏm ngang, nên hãy dò thêm một lượt theo số."
      en: "A hand sorted by suit hides its phỏm ngang, so go through it by rank as well."

  - id: run-across-sorted-pairs
    themes: [phom]
    ask: find-phom
    hand: 4d 4s 9h 9c 10c 10d Js Jc Qs Qh
    expect: 9c 10c Jc
    then:
      vi: "Bài toàn đôi dễ che mất dây: ba đôi liền nhau có thể giấu ba cây cùng chất."
      en: "Pairs can mask a run: three pairs in a row may hide three cards of one suit."

  - id: many-near-misses
    themes: [phom, ca]
    ask: find-phom
    hand: 8h 5s Jh 6c 9h 5h 8c 6h 9s
    expect: none
    then:
      vi: "Năm cây cơ mà hụt cả 7♥ lẫn 10♥ thì vẫn chỉ là cạ."
      en: "Five hearts with both 7♥ and 10♥ missing are still only cạ."

  - id: no-run-round-the-corner
    themes: [phom]
    ask: find-phom
    hand: 2c 7d Qs Kc 8h 5s Ac 9d Qh
    expect: none
    then:
      vi: "Dây dừng ở K chứ không vòng lại, nên K♣ A♣ 2♣ không thành phỏm."
      en: "A run stops at the king and does not wrap round, so K♣ A♣ 2♣ is no phỏm."

  - id: eaten-outranks-drawn
    themes: [phom, an]
    ask: origin
    hand: 9s 4h Jd 10s 2c Js 6d Kh 7c
    cards: 9s 10s Js
    eaten: Js
    drawn: 9s 10s
    expect: an
    then:
      vi: "Dù hai cây kia đều bốc được, chỉ một cây ăn là đủ để gọi phỏm ăn."
      en: "One eaten card is enough to make a phỏm ăn, even when both the others were drawn."

  - id: dealt-ca-drawn-third
    themes: [phom]
    ask: origin
    hand: 5h Qc 8d 5s Ah 5c 10s 3d Kd
    cards: 5h 5s 5c
    drawn: 5c
    expect: boc
    then:
      vi: "Cạ có sẵn từ lúc chia, nhưng cây thứ ba lấy ở nọc thì phỏm không còn là tươi."
      en: "The cạ was dealt, but a third card from the nọc means that the phỏm is not tươi."

  - id: each-phom-has-its-own-origin
    themes: [phom]
    ask: origin
    hand: 7d Qs 6d Qh 2c 8d Qc 7s 4h
    cards: 6d 7d 8d
    eaten: Qs
    drawn: 7s
    expect: tuoi
    then:
      vi: "Gọi tên phỏm thì chỉ xét các cây trong phỏm ấy, cây ăn hay cây bốc nằm ngoài không tính."
      en: "A phỏm is named for its own cards, whatever you ate or drew for the rest of the hand."
