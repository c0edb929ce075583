phom: 1
lesson: first-discards
title: {vi: "Rác to đánh trước", en: "Throw the highest"}
terms: [rac, ca, danh]
learnt:
  vi: "Cửa chờ trước, điểm sau. Trong những cây rác mà các điều khác để lại, đánh cây to nhất."
  en: "Outs come before points. Of the rác that the other principles leave, throw the highest."
earlier_questions: [high-and-spare, low-and-spare, shared-wait, all-in-ca, third-turn, follow-the-king]
steps:
  - id: idea
    say:
      vi: "“Rác to đánh trước” là điều xét sau cùng: trong những cây mà các điều khác để lại, đánh cây to nhất. Dưới đây, 9♦ và 2♥ đều không mất cửa nào, nên đánh 9♦. Riêng cây cuối ván không ai được ăn, nên cứ đánh rác to nhất."
      en: "“The highest” comes last: of the cards that the other principles leave, throw the highest. Below, 9♦ and 2♥ cost no out, so throw 9♦. For the hand's last discard, which nobody may eat, just throw your highest rác."
    show: {hand: 3c 4c 5c Qh Qs 9d 2h}

  - id: two-free
    say:
      vi: "Có hai cây rác bỏ đi không mất cửa nào."
      en: "Two of your rác cost no out."
    ask: best-discard
    record:
      hands:
        - 3c 5h 6c 7h 7d 8h 10c Js Jc Kd
        - Ac 2c 5s 6s 10d Jd Qs Qc Ks
        - Ad 2h 2d 4c 5d 6d 7s 8d 9d
        - Ah As 4d 8s 10h 10s Jh Qh Kh
      stock: 4s 8c 2s 3d 3s 7c 4h 9h 5c 9s Qd Kc 3h 6h 9c
      moves: [Kd, draw, Ks, draw, 7s, draw, 4d, draw, 6c, draw, Qs, draw, 6d, draw, 4h, draw, 7d, draw]
    expect: Qc
    then:
      vi: "5♣ và Q♣ đều không chờ gì. Q♣ to hơn nên đi trước."
      en: "5♣ and Q♣ wait for nothing. Q♣ is the higher."

  - id: third-turn
    say:
      vi: "Lượt thứ ba, lượt sau là hạ."
      en: "Your third turn, and you lay on the next."
    ask: best-discard
    record:
      hands:
        - 2h 4h 5h 5d 5s 8s 9s Jd Qh Qd
        - 3c 4c 6d 6c 7d 8c 10h Jc Kd
        - Ad 2d 4d 4s 7h 7c 10d 10c Kc
        - Ah 2c 3h 3s 5c 6h 9d 9c Jh
      stock: Js 2s Qs 7s 8h 6s 10s As Ac 9h 3d Kh 8d Qc Ks
      moves: [Qd, draw, Kd, draw, Kc, draw, Qs, draw, Qh, draw, Jc, draw, 10c, draw, Jh, draw]
    expect: Jd

  - id: high-and-spare
    say:
      vi: "Bạn vừa ăn 8♠, còn bốn cây rác."
      en: "You have just eaten 8♠, and have four rác."
    ask: best-discard
    record:
      hands:
        - Ad Ac 2h 4h 5h 8s 9d 9c Qd Ks
        - 4s 5d 5s 6c 7c 8h 8d 8c Qs
        - As 3h 3d 3c 4c 9h 10c Jd Kh
        - 2d 3s 4d 5c 7s Jh Jc Kd Kc
      stock: 7h 9s Js 10h 6s 2c Qc 6d 7d 6h 10s 2s 10d Ah Qh
      moves: [8s, eat]
    expect: Qs

  - id: low-and-spare
    say:
      vi: "Bạn vừa ăn 4♣. Lần này đánh cây to nhất là mất cửa."
      en: "You have just eaten 4♣. This time the highest card costs outs."
    ask: best-discard
    record:
      hands:
        - Ah Ad 3c 8d 8s 9d 10h 10d Qh Kd
        - 4c 5d 6d 6s 7s 9h 9c Jd Js
        - 2d 2c 5s 5c 6c 8h 8c Qs Qc
        - 3h 6h 7h 10s Jh Jc Qd Kh Kc
      stock: 2s As 5h Ac 9s 10c 4h 7d 2h 3s 4s 7c 3d 4d Ks
      moves: [Kd, draw, 4c, eat]
    expect: 5s
    then:
      vi: "Cửa chờ trước, điểm sau: xé đôi Q là mất hai cửa."
      en: "Outs come before points: breaking the queens loses two."

  - id: shared-wait
    say:
      vi: "Ba cây 4♠ 5♠ 7♠ là hai cạ. Nhưng hai cạ có thể chờ trùng một cây."
      en: "4♠ 5♠ 7♠ make two cạ. But two cạ may wait for the same card."
    ask: completes
    hand: 9h 4s Qd 7s 9d 2c 5s Kd 9c Jh
    cards: 4s 5s 7s
    expect: 3s 6s
    then:
      vi: "Riêng 4♠ 5♠ đã chờ đủ hai cây ấy, nên bỏ 7♠ không mất cửa nào."
      en: "4♠ 5♠ alone waits for both, so 7♠ costs no out."

  - id: all-in-ca
    say:
      vi: "Cây rác nào của bạn cũng có cạ. Vẫn có một cây bỏ đi mà không mất gì."
      en: "Every one of your rác is in a cạ. Still, one can go at no cost."
    ask: best-discard
    record:
      hands:
        - 4d 6c 8d 8s 9h 9d 10c Qd Qc Kd
        - Ad As Ac 3h 3s 5h 6s 9c Kc
        - 2h 2s 2c 3c 4s 7c 8c 10h Jc
        - 4h 6h 7h 7s 9s 10d 10s Jh Jd
      stock: Kh 5s 5d Js 7d 8h Qh 4c Ks Ah Qs 6d 2d 5c 3d
      moves: [6c, draw, 9c, eat, Jc, eat]
    expect: 4h
    then:
      vi: "4♥ 6♥ chờ 5♥, mà 6♥ 7♥ cũng chờ cây ấy rồi."
      en: "4♥ 6♥ waits for 5♥, and 6♥ 7♥ has that covered already."

  - id: follow-the-king
    say:
      vi: "Lan mở màn bằng K♠. Bạn cũng có một cây K, nhưng đừng vội đánh theo."
      en: "Lan opens with K♠. You hold a king too, but think before you follow her."
    ask: best-discard
    record:
      hands:
        - 2h 3h 4c 6c 8s 9s 10d 10s Jh Ks
        - Ah 4h 4s 5h 9c 10c Qd Qs Kd
        - 2c 3d 6h 7d 7c Jd Js Jc Qc
        - Ad As 2d 5s 6d 7h 8c Qh Kh
      stock: 9d 5d 3c 2s 9h 3s 10h 6s Kc 7s 8d 5c Ac 8h 4d
      moves: [Ks, draw]
    expect: Ah
    then:
      vi: "K♦ đang cùng Q♦ chờ J♦. A♥ chỉ 1 điểm nhưng chẳng chờ gì cả."
      en: "K♦ waits with Q♦ for J♦. A♥ counts only 1, but waits for nothing."
