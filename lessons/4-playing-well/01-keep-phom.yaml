phom: 1
lesson: keep-phom
title: {vi: "Giữ phỏm", en: "Keep your phỏm"}
terms: [phom, rac, bi-kip]
learnt:
  vi: "Xếp sao cho nhiều cây vào phỏm nhất, ngang nhau thì cho cây to vào phỏm. Chỉ đánh rác."
  en: "Put the most cards into phỏm, high ones if you have the choice. Throw only rác."
steps:
  - id: idea
    say:
      vi: "Chương này dạy Bí kíp: mười hai điều, điều đáng nhiều chip nhất học trước. Đầu tiên là “Giữ phỏm”: xếp sao cho nhiều cây vào phỏm nhất, ngang nhau thì cho cây to vào phỏm. Chỉ đánh rác. Dưới đây, giữ cả bốn cây K và đánh 9♠."
      en: "This chapter teaches the playbook: twelve principles, the most valuable first. It starts with “Keep your phỏm”: put the most cards into phỏm, high ones if you have the choice. Throw only rác. Below, all four kings stay, and 9♠ goes."
    show: {hand: Kh Kd Ks Kc Ah 2c 4d 5s 7h 9s}

  - id: most-cards
    say:
      vi: "8♥ vào được hai chỗ."
      en: "8♥ has two places to go."
    ask: arrange
    hand: 5h 6h 7h 8h 8s 8d 2s Jd Kc
    expect: 5h 6h 7h 8h 8s 8d

  - id: high-ones
    say:
      vi: "Xếp cách nào cũng được ba cây."
      en: "Either way, three cards go into phỏm."
    ask: arrange
    hand: 9c 10c Jc Jh Jd 2s 4h 6d Kh
    expect: Jc Jh Jd

  - id: what-is-left
    say:
      vi: "Xếp phỏm xong mới biết cây nào là rác."
      en: "Find your phỏm first. The rest is rác."
    ask: rac
    hand: 3d 4d 5d 5s 5c 6s 7s Qh Qc
    expect: 5c Qh Qc

  - id: long-run
    say:
      vi: "Câu này do huấn luyện viên chấm: nó đánh thử từng nước rồi so chip."
      en: "The coach judges this one: it plays each move out and compares the chips."
    ask: best-discard
    record:
      hands:
        - Ac 2d 3h 3d 4c 6c 8c Jd Qd Ks
        - 3s 4h 5c 9d Jh Jc Qs Qc Kc
        - 3c 4s 5d 8h 9s 10d 10s Js Kd
        - Ah 2s 2c 4d 5s 6h 8s Qh Kh
      stock: Ad 7s As 10c 7d 7h 9h 5h 6d 10h 8d 9c 7c 2h 6s
      moves: [Ks, draw, Qs, eat, Kd, draw, 6h, draw, Qd, draw, Jh, draw, 10d, draw, Kh, draw, Jd, draw]
    expect: 9d
    then:
      vi: "K♣ nằm trong phỏm nên không tính điểm."
      en: "K♣ is in a phỏm, so it counts no points."

  - id: fourth-jack
    say:
      vi: "Bỏ một cây J thì vẫn còn phỏm, nhưng chưa chắc đã lợi."
      en: "Three jacks would still be a phỏm, but throwing the fourth may not pay."
    ask: best-discard
    record:
      hands:
        - Ad 3c 4h 4s 6c 7d 7c 9h 9d Qd
        - As Ac 2c 4d 6h 7h 8h 9c Js
        - 2d 2s 8c 10d Jh Jd Jc Qh Ks
      stock: 5c Qs Qc Kh 3h 10h 10c 6d 8d 7s 6s
      moves: [3c, eat, Js, eat, Ks, draw, Qd, draw, 9c, draw, 10d, draw, Kh, draw, Qs, eat]
    expect: 8c
    then:
      vi: "Đánh J không bớt được điểm nào. Đánh 8♣ bớt được 8."
      en: "Throwing a jack sheds no points. Throwing 8♣ sheds 8."
