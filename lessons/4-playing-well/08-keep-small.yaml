phom: 1
lesson: keep-small
title: {vi: "Giữ cây nhỏ, chờ ù", en: "Keep small cards; wait for ù"}
terms: [rac, u, cho-u]
learnt:
  vi: "Từ lượt đánh thứ hai, có phỏm thì giữ A, 2, 3. Nhưng chưa chốt mà còn 4 cây rác trở xuống thì giữ cửa chờ trước."
  en: "From your second discard, with a phỏm, keep A, 2 and 3. But before the chốt, with 4 rác or fewer, keep the most outs instead."
steps:
  - id: idea
    say:
      vi: "“Giữ cây nhỏ”: từ lượt đánh thứ hai, đã có phỏm thì giữ các cây từ A đến 3. Điều này xét trước cả chốt cây lành lẫn giữ cửa chờ. Dưới đây, giữ A♠ và 2♦, đánh K♥."
      en: "“Keep small cards”: from your second discard on, if you have a phỏm, keep cards from A to 3. This comes before a safe chốt, and before your outs. Below, keep A♠ and 2♦, and throw K♥."
    show: {hand: 5c 6c 7c As 2d 8d 9d 9s Jh Kh}

  - id: lone-ace
    say:
      vi: "Bạn có một phỏm. Chỉ A♣ là bỏ đi không mất cửa nào."
      en: "You have one phỏm. Only A♣ costs no out."
    ask: best-discard
    record:
      hands:
        - Ad As 2h 2s 4h 4d 5s 8c 10s Ks
        - 3s 4c 5c 6h 6d 6s 9s Qc Kd
        - 3h 3c 5h 5d 7h 8h 8d 10d Qh
        - Ah 2d 4s 6c 7s 7c 10h Jd Qs
      stock: Jc Qd Js 2c 10c Ac 8s Jh 7d 3d Kc 9h 9c 9d Kh
      moves: [Ks, draw, Kd, draw, Qh, draw, 10h, draw, 10s, draw, 9s, draw, Qd, draw, Qs, draw, Jh, draw, 7d, draw]
    expect: 10d
    then:
      vi: "A♣ chỉ 1 điểm nên giữ. Trong các cây còn lại, 10♦ mất ít cửa nhất."
      en: "A♣ counts only 1, so it stays. Of the rest, 10♦ loses the fewest outs."

  - id: lone-two
    say:
      vi: "Lại một phỏm, và 2♣ chẳng chờ gì."
      en: "One phỏm again, and 2♣ waits for nothing."
    ask: best-discard
    record:
      hands:
        - Ah As 2h 6d 7h 8s 9c 10c Jd Qs
        - Ad 3c 4c 5h 7s 7c Jh Jc Kd
        - 2d 3h 4h 5c 6c 8h Js Kh Ks
        - 4d 5s 7d 8d 9s 10h 10s Qd Qc
      stock: 3s 4s 10d Qh 9d Kc 2c 6h 8c 3d 6s 5d 9h Ac 2s
      moves: [Qs, draw, 5h, eat, 8h, draw, Qd, draw, 8s, draw, Kd, eat, Js, eat, Qc, draw, 7h, eat, Jc, draw, 2d,
        draw, 10h, eat, 6d, draw, Qh, draw, 8c, draw]
    expect: 8d
    then:
      vi: "Giữ 2♣. 7♦ 8♦ chỉ còn một cửa, nên đánh cây to hơn."
      en: "2♣ stays. 7♦ 8♦ has only one out, so throw the higher of the two."

  - id: wait-for-u
    say:
      vi: "Sắp ù thì khác. “Chờ ù”: chưa đến chốt mà chỉ còn 4 cây rác trở xuống thì giữ nhiều cửa chờ nhất, cây nhỏ cũng đánh. Bài này đôi K thành phỏm là ù."
      en: "Close to ù, that changes. “Wait for ù”: before the chốt, if you hold 4 rác or fewer, keep the most outs, even if a small card must go. Here a phỏm of kings would make you ù."
    ask: completes
    hand: 4h 5h 6h 9d 9s 9c Ac Kd Ks
    cards: Kd Ks
    expect: Kh Kc

  - id: ace-goes
    say:
      vi: "Chỉ còn ba cây rác."
      en: "Only three rác are left."
    ask: best-discard
    record:
      hands:
        - Ad 4h 7c 9d 10h 10s Js Qs Qc Kc
        - As 3h 3c 4d 6s 8h 8c 9c Kh
        - 2s 2c 3d 6h 7h 7s 8d Jh Qh
        - Ac 2h 2d 3s 4c 5d 6c 7d Ks
      stock: Qd 5s 10d Ah Kd 9s 5h Jd 4s 5c 10c 9h 6d 8s Jc
      moves: [10h, draw, Kh, eat, 8d, draw, 6c, draw, 7c, eat, Qd, draw, Ah, draw, Ac, draw, 4h, draw, 8h, eat, 7s,
        draw, Jd, eat]
    expect: Ad

  - id: most-outs
    say:
      vi: "Bốn cây rác, cây nào cũng có cạ."
      en: "Four rác, and each is in a cạ."
    ask: best-discard
    record:
      hands:
        - Ac 4h 4d 6s 7c 8c 9c 10h Jd Kh
        - 2d 2s 3s 5s 6d 8h 9s Jh Qh
        - As 3h 3d 5h 6c 7h 10d Jc Qc
        - Ad 4c 6h 8s 9h 10c Qd Qs Kd
      stock: 7s Js 5d 4s 2c Ks 2h 8d 10s 7d Ah 9d Kc 5c 3c
      moves: [Kh, eat, 9s, draw, 10d, draw, 10c, eat, Jd, draw, 8h, draw, As, draw, 9h, draw, Ks, draw]
    expect: 3s
