phom: 1
puzzles:
  - id: one-gap-is-a-ca
    themes: [ca]
    ask: find-ca
    hand: 5d Kc 9s 7d 2h Jh Ac 4s 10d
    expect: [5d 7d]
    then:
      vi: "Hụt một cây ở giữa là cạ lọt khe, hụt hai cây như 7♦ 10♦ thì không phải cạ."
      en: "One card missing in between is a cạ lọt khe, but two missing, as in 7♦ 10♦, is no cạ."

  - id: ace-looks-up-to-three
    themes: [ca]
    ask: find-ca
    hand: Qh 6s Ah 9c Ks 5d 3h 10d 2c
    expect: [Ah 3h]
    then:
      vi: "Át chỉ thành cạ dọc với 2 hoặc 3 cùng chất, chứ không với Q hay K."
      en: "Within its suit an ace makes a cạ with the 2 or the 3, never with the queen or the king."

  - id: every-card-too-far
    themes: [ca, u]
    ask: find-ca
    hand: 8h 3s Kc 2h 9d Jh 6c 5h Qs
    expect: none
    then:
      vi: "Bốn cây cơ mà cây nọ cách cây kia ba bậc thì chẳng được cạ nào."
      en: "Four hearts, each three ranks from the next, give no cạ at all."

  - id: one-card-three-cas
    themes: [ca]
    ask: find-ca
    hand: 9s Kh 8d 2c 6s Jd 4h 8s Qc
    expect: [8s 8d, 8s 9s, 6s 8s]
    then:
      vi: "8♠ góp mặt trong cả ba cạ, nên đánh nó đi là mất sạch."
      en: "8♠ is in all three cạ, so discarding it would lose the lot."

  - id: ladder-of-gaps
    themes: [ca]
    ask: find-ca
    hand: 7c Kd 3c Ah 9c Js 6d 5c 10h
    expect: [3c 5c, 5c 7c, 7c 9c]
    then:
      vi: "Các cây tép cách đều như bậc thang, mỗi khe là một cạ riêng."
      en: "The clubs are spaced like rungs, and each gap is a cạ of its own."

  - id: cas-both-ways
    themes: [ca]
    ask: find-ca
    hand: Js 2d 10h Ks 5c Jh 7d 10s Ac
    expect: [10h Jh, 10s Js, 10h 10s, Jh Js, Js Ks]
    then:
      vi: "Hai đôi liền nhau, trùng cả chất, cho bốn cạ vừa ngang vừa dọc, và J♠ K♠ là cạ thứ năm."
      en: "Two neighbouring pairs in the same suits give four cạ, across and along, and J♠ K♠ is a fifth."

  - id: edge-ca-waits-for-one
    themes: [ca]
    ask: completes
    hand: Qs Ks
    expect: Js
    then:
      vi: "Q-K tuy liền nhau nhưng cụt một đầu, nên chỉ chờ một cây như cạ lọt khe."
      en: "Q-K is closed at one end, so it waits for a single card, just like a lọt khe."

  - id: pair-with-a-neighbour
    themes: [ca]
    ask: completes
    hand: 7c 8d 7d
    expect: 7h 7s 6d 9d
    then:
      vi: "Một đôi kèm cây liền kề là ba cây mà chờ được bốn cửa."
      en: "A pair with a neighbour is only three cards, yet it waits for four."

  - id: two-cas-one-wait
    themes: [ca]
    ask: completes
    hand: 6h 5s 6c 7s
    expect: 6s 6d
    then:
      vi: "Hai cạ cùng ngóng 6♠, nên giữ bốn cây mà chỉ có hai cây để chờ."
      en: "Both cạ want 6♠, so you hold four cards and wait for only two."

  - id: dead-ace-two
    themes: [ca]
    ask: completes
    hand: Ad 2d
    seen: 9s 3d Kh 4c Jc
    expect: none
    then:
      vi: "Cạ A-2 chỉ có một cửa, nên 3♦ đã ra là thành cạ chết."
      en: "A-2 has only one way to fill, so with 3♦ gone it is a cạ chết."

  - id: laid-set-closes-an-end
    themes: [ca]
    ask: completes
    hand: 9h 10h
    table: [Js Jh Jd]
    seen: 8d 2c Qh
    expect: 8h
    then:
      vi: "Phỏm ngang của nhà khác có thể chặn mất một đầu dây của bạn."
      en: "Another player's phỏm ngang can shut one end of your run."

  - id: pair-dies-in-two-runs
    themes: [ca]
    ask: completes
    hand: Jd 4s Jc 8d 2h Kh 6c Ad 5h
    cards: Jd Jc
    table: [9h 10h Jh, Js Qs Ks]
    seen: 3c 7s Qd
    expect: none
    then:
      vi: "Không ai đánh J, nhưng hai cây J còn lại đã nằm trong hai dây trên bàn."
      en: "Nobody has discarded a jack, but the other two are lying in runs on the table."

  - id: count-the-whole-hand
    themes: [ca]
    ask: completes
    hand: 8c Kh 5c 2s Jd 9c Ah Kd 6c
    seen: 10c Ks Qh 4d 7s
    expect: 4c 7c Kc Qd
    then:
      vi: "Kể hết cửa chờ, cả khe J♦ K♦ dễ sót, rồi mới gạch những cây đã ra."
      en: "List every wait, including the easily missed gap in J♦ K♦, and only then cross off what has gone."
