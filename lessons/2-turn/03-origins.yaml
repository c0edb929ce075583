phom: 1
lesson: origins
title: {vi: "Phỏm ăn, phỏm tươi, phỏm bốc", en: "Phỏm ăn, tươi and bốc"}
terms: [phom-an, phom-tuoi, phom-boc, phom-tu-nhien]
learnt:
  vi: "Phỏm tươi và phỏm bốc thì muốn xé cũng được. Còn cây đã ăn thì đến lúc hạ phải có phỏm mà trình."
  en: "You may break up a phỏm tươi or a phỏm bốc. An eaten card must be in a phỏm when you lay."
steps:
  - id: idea
    teaches: [phom-tuoi, phom-boc, phom-an]
    say:
      vi: "Ngoài ngang với dọc, người ta còn gọi phỏm theo cách có được nó: chia ra đã đủ là phỏm tươi, nhờ bốc nọc mà có là phỏm bốc, có cây ăn của cửa trên là phỏm ăn. Dưới đây ba cây 2 là phỏm tươi; bốc 7♣ được phỏm bốc; ăn Q♦ được phỏm ăn."
      en: "Ngang and dọc describe a phỏm's shape. Players also name it by how it came: a phỏm tươi is “fresh”, dealt whole; a phỏm bốc came with a draw, and a phỏm ăn with an eat. Below, the twos are tươi, the drawn 7♣ made a phỏm bốc, and the eaten Q♦ a phỏm ăn."
    show: {hand: 2h 2s 2d 5c 6c 7c Qd Qh Qs, drawn: 7c, eaten: Qd}

  - id: dealt
    say:
      vi: "Bạn vừa nhấc bài lên đã thấy ba cây này, chưa bốc cũng chưa ăn gì."
      en: "You pick up your cards and find these three, before any draw or eat."
    ask: origin
    hand: 9h 9s 9c
    expect: tuoi
    then:
      vi: "Chưa đi lượt nào đã có phỏm, mà cả bàn không ai biết."
      en: "A phỏm before your first turn, and nobody else knows of it."

  - id: drawn
    ask: origin
    hand: 3s 4s 5s Jh 8d 8c Kd Ah 10c
    cards: 3s 4s 5s
    drawn: 4s
    expect: boc
    then:
      vi: "Cây bốc không phải cho ai xem, nên phỏm bốc cũng kín như phỏm tươi."
      en: "You show nobody what you draw, so a phỏm bốc is as secret as a phỏm tươi."

  - id: eaten
    ask: origin
    hand: Jd Jc Js 2h 6c 7c 9d Kh 4s
    cards: Jd Jc Js
    eaten: Js
    expect: an
    then:
      vi: "J♠ nằm ngửa trước mặt bạn, nên cả bàn biết bạn có một phỏm quanh cây ấy."
      en: "J♠ lies face up in front of you, so everybody knows that you have a phỏm built round it."

  - id: why-it-matters
    teaches: [phom-tu-nhien]
    say:
      vi: "Phỏm tươi và phỏm bốc gọi chung là phỏm tự nhiên. Tính điểm thì phỏm nào cũng như nhau. Khác ở chỗ phỏm tự nhiên, như ba cây 2 hay dây tép dưới đây, bạn muốn xé cũng được. Còn Q♦ đã ăn thì đến lúc hạ phải có phỏm mà trình."
      en: "Phỏm tươi and phỏm bốc are together called phỏm tự nhiên, natural phỏm. For points all phỏm are equal. The difference is that you may break up a natural one, like the twos or the clubs below. The eaten Q♦ must be in a phỏm when you lay."
    show: {hand: 2h 2s 2d 5c 6c 7c Qd Qh Qs, drawn: 7c, eaten: Qd}

  - id: elsewhere
    say:
      vi: "Đã qua hai lượt: bạn ăn một lần, bốc một lần."
      en: "Two turns have gone by: you ate once and drew once."
    ask: origin
    hand: 5h 6h 7h 10s 10d 10c 7s 2c Qd
    cards: 5h 6h 7h
    eaten: 10d
    drawn: 7s
    expect: tuoi
    then:
      vi: "Chỉ xét các cây nằm trong chính phỏm ấy. Một bài có thể vừa có phỏm tươi vừa có phỏm ăn."
      en: "Only the cards inside the phỏm decide its name. One hand can hold a phỏm tươi beside a phỏm ăn."

  - id: both
    say:
      vi: "Bạn được chia 8♣, bốc 9♣ thành cạ, rồi lượt sau ăn 10♣."
      en: "You were dealt 8♣, drew 9♣ to make a cạ, and ate 10♣ a turn later."
    ask: origin
    hand: 8c 9c 10c 3h 3d Ks 6s Ad Jh
    cards: 8c 9c 10c
    drawn: 9c
    eaten: 10c
    expect: an
    then:
      vi: "Cứ hỏi theo thứ tự: có cây ăn không, rồi mới đến có cây bốc không."
      en: "Ask in this order: is a card of it eaten? Only if not, is one drawn?"

  - id: grown
    say:
      vi: "Ba cây 4 có từ lúc chia. Vừa rồi bạn bốc được nốt cây thứ tư."
      en: "Three fours came in the deal, and you have just drawn the last one."
    ask: origin
    hand: 4h 4s 4c 4d 9s Qh 7d 8d Kc 2s
    cards: 4h 4s 4c 4d
    drawn: 4d
    expect: boc
    then:
      vi: "Tên gọi tính theo mọi cây đang nằm trong phỏm. Dù tươi hay bốc thì nó vẫn là phỏm tự nhiên."
      en: "The name goes by every card now in the phỏm. Tươi or bốc, it is still a natural phỏm."

  - id: drill
    generate: {ask: origin, count: 2, level: medium}

  - id: fresh-no-more
    say:
      vi: "9♦ 10♦ J♦ nằm trong bài từ lúc chia. Cửa trên đánh Q♦, bạn lấy luôn cho phỏm dài thêm."
      en: "9♦ 10♦ J♦ have been yours since the deal. Your cửa trên threw Q♦, and you took it to lengthen the run."
    ask: origin
    hand: 9d 10d Jd Qd 5s 2c 7h 5c As
    cards: 9d 10d Jd Qd
    eaten: Qd
    drawn: 5c
    expect: an
    then:
      vi: "Thêm một cây ăn là hết tươi. Bạn chẳng được thêm phỏm nào, mà từ giờ phải giữ phỏm cho Q♦."
      en: "One eaten card changes the whole phỏm. You have no more phỏm than before, and now you must keep one for Q♦."
