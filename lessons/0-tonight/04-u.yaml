phom: 1
lesson: tonight-u
title: {vi: "Ù: thắng ngay", en: "Ù: winning at once"}
learnt:
  vi: "Chín cây vào phỏm là ù."
  en: "Nine cards in phỏm is ù."
earlier_questions: [one-spare, tenth-card, with-the-table, just-dealt, few-points]
steps:
  - id: u-scene
    teaches: [u]
    play:
      only_script: true
      learner: 1
      hands:
        - Ah Ad 4s 4c 5s 7h 9s 10h Qd Kd
        - 2h 3h 4h 6d 8d 8s 8c 10c Jc
        - 2c 3d 3s 8h 9h 10d 10s Kh Kc
      stock: Qc 6s Jd 5d 6h 4d 5h Qs Ac Js Ks
      moves:
        - discard Kd
        - move: draw
          say:
            vi: "Bạn có hai phỏm và một cạ. Bốc đi."
            en: "You hold two phỏm and a cạ. Draw."
        - move: u
          say:
            vi: "Chín cây vào phỏm, chỉ thừa một: thế là ù, thắng luôn. Bấm Enter, hoặc gõ “ù”."
            en: "Nine cards in phỏm and one to spare: that is ù, and wins at once. Press Enter, or type u."
    then:
      vi: "Đến lượt mà đủ chín cây vào phỏm là ù ngay. Mỗi nhà trả người ù 5 chip; chip ăn cây vẫn phải trả."
      en: "Go ù on whichever turn nine cards fit. Each other player pays you 5 chips, and eats are still paid."

  - id: two-over
    ask: rac
    hand: Ah Ad 8s 9s 10s Js Kh Kd Ks Kc
    expect: Ah Ad
    then:
      vi: "Thừa hai cây là chưa ù, dù chỉ 2 điểm."
      en: "Two cards left over is no ù, even two aces."
