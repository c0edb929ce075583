phom: 1
puzzles:
  - id: xoay-set-to-run
    themes: [xoay]
    ask: xoay
    hand: 5h Kd 7c 5c 9s 2h 6c 5d Js
    eaten: 5c
    using: 5h 5d
    expect: 6c 7c
    then:
      vi: "Cạ còn giấu trên tay, nên ăn ngang rồi hạ dọc vẫn đúng luật."
      en: "Your cạ stays hidden, so you may eat with a pair and later lay a run."

  - id: xoay-to-a-later-pair
    themes: [xoay]
    ask: xoay
    say:
      vi: "Q♣ là cây bạn vừa bốc, sau khi đã ăn Q♦ được một vòng."
      en: "You have just drawn Q♣, a round after you ate Q♦."
    hand: Jd 4h Qs 8c Qd 2s Kd 6h 9s Qc
    eaten: Qd
    using: Jd Kd
    expect: Qs Qc
    then:
      vi: "Ăn rồi mới bốc được cạ thì vẫn xoay sang được, như cạ có sẵn."
      en: "A cạ that arrives after the eat is as good for a xoay as one that you already held."

  - id: xoay-along-the-run
    themes: [xoay]
    ask: xoay
    hand: 9h Kc 6h 3s 8h Jd 7h 2c Qs
    eaten: 8h
    using: 6h 7h
    expect: 7h 9h
    then:
      vi: "Xoay không nhất thiết phải đổi cả hai cây: trượt dây lên một bậc là nhả được 6♥."
      en: "A xoay need not change both cards: sliding the run up a step lets 6♥ go."

  - id: xoay-within-four-of-a-rank
    themes: [xoay]
    ask: xoay
    hand: 4h 10c 4s Kd 7h 4c 9s 4d Jh
    eaten: 4s
    using: 4h 4d
    expect: 4h 4c
    then:
      vi: "Cầm đủ bốn cây 4 thì 4♣ thế được cho 4♥ hay 4♦, tùy bạn cần nhả cây nào."
      en: "With all four fours in hand, 4♣ can replace 4♥ or 4♦, whichever you want to free."

  - id: no-xoay-over-the-king
    themes: [xoay, phom]
    ask: xoay
    hand: Qs 5d Kh As 8c Ks 2s Kd 10h
    eaten: Ks
    using: Kh Kd
    expect: none
    then:
      vi: "K muốn đi dọc thì phải có J và Q cùng chất, át không giúp được gì."
      en: "To lie in a run a king needs the jack and queen of its suit, and the ace is no help."

  - id: xoay-blocked-by-other-eat
    themes: [xoay, troi]
    ask: xoay
    hand: Jd 9s 3h 10d Jc 9d 6s Jh 9c
    eaten: 9d Jc
    using: 9s 9c
    expect: none
    then:
      vi: "Cạ 10♦ J♦ trông thì có, nhưng rút J♦ ra thì cây ăn J♣ không còn phỏm."
      en: "10♦ J♦ looks available, but taking J♦ would leave the eaten J♣ without a phỏm."

  - id: both-eaten-cards-xoay
    themes: [xoay, troi]
    ask: xoay
    say:
      vi: "Trước đó bạn đã ăn 10♥ bằng cạ 8♥ 9♥."
      en: "Earlier you ate 10♥ with 8♥ 9♥."
    hand: 10s 7d 9h 7h Kd 10h 7s 8h 10c
    eaten: 7h 10h
    using: 7s 7d
    expect: 8h 9h
    then:
      vi: "Cây này xoay thì cây kia xoay theo được: 10♥ sang với đôi 10, nhường 8♥ 9♥ cho 7♥."
      en: "One xoay makes room for another: 10♥ moves to the tens and leaves 8♥ 9♥ to 7♥."

  - id: xoay-to-higher-cards
    themes: [xoay, rac]
    ask: xoay-gain
    hand: 9h 2c 7s Kd 9s 4h 8s 9d Jc
    eaten: 9s
    using: 7s 8s
    expect: 9h 9d
    then:
      vi: "Vẫn chỉ một phỏm, nhưng cất được đôi 9 thì lợi hơn cất 7♠ 8♠."
      en: "It is one phỏm either way, but two nines are better put away than 7♠ 8♠."

  - id: xoay-possible-but-worse
    themes: [xoay, rac]
    ask: xoay-gain
    hand: 6h Qc 8d 3s 6d Ah 6s 7d 10c
    eaten: 6d
    using: 7d 8d
    expect: none
    then:
      vi: "Xoay được chưa chắc đã nên xoay: đôi 6 để ngoài nhẹ hơn 7♦ 8♦."
      en: "A legal xoay is not always a good one: two sixes left outside cost less than 7♦ 8♦."

  - id: xoay-frees-a-second-phom
    themes: [xoay]
    ask: xoay-gain
    hand: Jh 10s 8c 3d 10c Qh 9c 10h 5s
    eaten: 10c
    using: 10h 10s
    expect: 8c 9c
    then:
      vi: "Chịu cho 10♣ đi với cạ bé hơn thì 10♥ được thả ra làm phỏm thứ hai với J♥ Q♥."
      en: "Give 10♣ the lower cạ, and 10♥ is released to make a second phỏm with J♥ Q♥."

  - id: xoay-would-break-a-phom
    themes: [xoay]
    ask: xoay-gain
    hand: 7s 9h 5c Kd 7c 8h 2s 6c 7h
    eaten: 7c
    using: 5c 6c
    expect: none
    then:
      vi: "Đôi 7 to hơn 5♣ 6♣ thật, nhưng lấy 7♥ đi là vỡ dây cơ."
      en: "The sevens are higher than 5♣ 6♣, but using 7♥ would wreck the run of hearts."

  - id: slide-frees-a-set
    themes: [xoay]
    ask: xoay-gain
    hand: 4h 7s Qd 5s 4d 10c 6s Kh 4s
    eaten: 6s
    using: 4s 5s
    expect: 5s 7s
    then:
      vi: "Dây chỉ cần nhích lên một bậc là 4♠ sang được với đôi 4."
      en: "The run only has to move up a step for 4♠ to join the other fours."

  - id: better-of-two-xoays
    themes: [xoay, rac]
    ask: xoay-gain
    hand: Js 9d Kd 9h Jd 3s Qd 9c 10d Jc
    eaten: Jd
    using: 9d 10d
    expect: 10d Qd
    then:
      vi: "Xoay ngang hay dọc đều nhả được 9♦ cho đôi 9, nhưng đi dọc thì cất được cả 10♦ Q♦ K♦."
      en: "Across or along, a xoay frees 9♦ for the nines, but the run also puts away 10♦ Q♦ K♦."

  - id: one-xoay-three-phom
    themes: [xoay, u]
    ask: xoay-gain
    hand: 4s 3d Ad 5h 3h Qc 3s 2d 4h 5s
    eaten: 3h
    using: 3s 3d
    expect: 4h 5h
    then:
      vi: "Phá phỏm ba cây 3 thì mỗi cây 3 về một dây, và bạn ù."
      en: "Break up the threes, and each of them completes a run, which makes ù."
