phom: 1
puzzles:
  - id: eat-into-the-gap
    themes: [an, ca]
    ask: eat
    hand: 7c Kh 2d 9s 5c Jd 6h Qs 3s
    offer: 6c
    expect: 5c 7c
    then:
      vi: "Cạ lọt khe ăn được như mọi cạ khác, miễn là đúng cây ở giữa."
      en: "A cạ lọt khe eats like any other, as long as the card is the one in between."

  - id: ace-with-nothing-to-eat-it
    themes: [an, phom]
    ask: eat
    hand: Ks 7d 2s Ah 9c Qs 5h 10d 4c
    offer: As
    expect: none
    then:
      vi: "A♠ làm cạ được với cả 2♠ lẫn A♥, nhưng muốn ăn thì phải thành phỏm ngay."
      en: "A♠ would make a cạ with 2♠ and with A♥, but an eat needs a whole phỏm at once."

  - id: eat-onto-a-natural-run
    themes: [an]
    ask: eat
    hand: 5d Kc 9h 4d Js 2c 6d Qh 8s
    offer: 7d
    expect: 5d 6d
    then:
      vi: "Phỏm chưa có cây ăn nào thì vẫn được lấy hai cây của nó ra ăn."
      en: "Two cards of a phỏm may serve as a cạ, so long as that phỏm holds no eaten card yet."

  - id: no-second-eat-for-one-set
    themes: [an, troi]
    ask: eat
    hand: 9h 3c Kd 9s 5h Jc 9d 2s 6d
    eaten: 9s
    offer: 9c
    expect: none
    then:
      vi: "Cây 9 thứ tư bốc được thì ghép vào phỏm, còn ăn thì phải có phỏm riêng cho nó."
      en: "A fourth nine could join the phỏm if you drew it, but if eaten it would need a phỏm of its own."

  - id: half-the-ca-is-bound
    themes: [an, troi]
    ask: eat
    hand: Js 4c 9h 2d Jh 6s 10h Kc 7d
    eaten: 9h
    offer: Jd
    expect: none
    then:
      vi: "Cạ có một cây bị trói là không ăn được nữa: J♥ còn phải giữ phỏm cho 9♥."
      en: "One bound card spoils the whole cạ: J♥ has to stay with the eaten 9♥."

  - id: two-cas-one-free
    themes: [an, troi]
    ask: eat
    hand: Js 10h Qd 3c Qs 6h 10d Qh 5s
    eaten: Qh
    offer: 10s
    expect: 10h 10d
    then:
      vi: "Hai cạ cùng khớp với 10♠, nhưng Q♠ đang bận với Q♥ nên chỉ còn đường ăn ngang."
      en: "Two cạ fit 10♠, but Q♠ is busy with Q♥, so only the pair can eat."

  - id: five-run-is-one-short
    themes: [an, troi]
    ask: eat
    hand: 7h Qc 5h 3h Ks 9h 2d 6h Jd
    eaten: 5h
    offer: 8h
    expect: none
    then:
      vi: "5♥ và 8♥ sẽ tranh nhau 7♥: dây năm cây đẹp thật, nhưng hai cây ăn cần đến sáu."
      en: "5♥ and 8♥ would fight over 7♥: a run of five looks fine, but two eaten cards need six."

  - id: eat-next-to-an-eaten-card
    themes: [an, troi]
    ask: eat
    hand: 9c 2h 6c Kd 7c 4s 10c Qh 5c
    eaten: 7c
    offer: 8c
    expect: 9c 10c
    then:
      vi: "Hai cây ăn nằm sát nhau vẫn được, vì dây sáu cây tách ra thành 5-6-7 và 8-9-10."
      en: "Two eaten cards may sit side by side, because this run of six splits into 5-6-7 and 8-9-10."

  - id: xoay-to-eat-again
    themes: [an, xoay]
    ask: eat
    hand: 8s Kh 10d 3c 8d 5h 8c 9d Qs
    eaten: 8d
    offer: 8h
    expect: 8s 8c
    then:
      vi: "Xoay 8♦ sang 9♦ 10♦ thì đôi 8 rảnh tay để ăn tiếp."
      en: "Xoay 8♦ over to 9♦ 10♦, and the pair of eights is free to eat again."

  - id: third-eat-is-u
    themes: [an, u]
    ask: eat
    hand: 3s Qc 8d 3h Kc 5s 9d Jc 3d
    eaten: 3h Kc
    offer: 10d
    expect: 8d 9d
    then:
      vi: "Ba cây ăn là ba phỏm, đủ chín cây, nên ăn được cây thứ ba là ù."
      en: "Three eaten cards mean three phỏm and nine cards, so a proper third eat is always ù."
