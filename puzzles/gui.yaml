phom: 1
puzzles:
  - id: send-the-fourth
    themes: [gui]
    ask: send
    hand: 9d Jc 2h Kd 7s 10h As
    laid: [3c 4c 5c]
    table: [Jh Jd Js]
    expect: Jc
    then:
      vi: "Phỏm ngang ba cây chỉ còn đúng một chỗ, dành cho cây thứ tư cùng số."
      en: "A phỏm ngang of three has just one place left, for the fourth card of its rank."

  - id: send-at-both-ends
    themes: [gui]
    ask: send
    hand: 10s 2d Kh 6s 10d 4c Jh
    laid: [Ah Ad Ac]
    table: [7s 8s 9s]
    expect: 6s 10s
    then:
      vi: "Dây thì gửi vào đầu nào cũng được, miễn là đúng chất."
      en: "A run takes cards at both ends, as long as the suit is right."

  - id: send-to-your-own
    themes: [gui, tai]
    ask: send
    say:
      vi: "Bạn được tái và vừa bốc 9♥."
      en: "You have a tái, and have just drawn 9♥."
    hand: 9h Kc 3d 6s Qd 2c 10s
    laid: [6h 7h 8h]
    table: [4s 4d 4c]
    expect: 9h
    then:
      vi: "Phỏm của chính bạn đã hạ cũng là chỗ gửi."
      en: "A phỏm that you laid yourself takes sends too."

  - id: chain-stops-at-the-gap
    themes: [gui]
    ask: send
    hand: 7d Ks 5d 3h 8d Ac 6s
    laid: [2h 2s 2c]
    table: [9d 10d Jd]
    expect: 8d 7d
    then:
      vi: "8♦ mở đường cho 7♦, nhưng thiếu 6♦ nên 5♦ phải ở lại."
      en: "8♦ opens the way for 7♦, but with no 6♦ the chain never reaches 5♦."

  - id: chain-without-first-link
    themes: [gui]
    ask: send
    hand: 9d 2s Qh 8d 3c 7h 10c
    laid: [Ks Kd Kc]
    table: [4d 5d 6d, Jh Js Jc]
    expect: none
    then:
      vi: "Không có 7♦ bắc cầu thì cả 8♦ lẫn 9♦ đều không tới được dây rô."
      en: "Without 7♦ as a bridge, neither 8♦ nor 9♦ can reach the run of diamonds."

  - id: ace-goes-below-only
    themes: [gui, phom]
    ask: send
    hand: As 7d 9c Ah 6s Qd 5c
    laid: [8h 8d 8c]
    table: [Js Qs Ks, 2h 3h 4h]
    expect: Ah
    then:
      vi: "Át gửi được vào dưới cây 2, chứ không nối được sau K."
      en: "An ace can be sent below a 2, but never above a king."

  - id: set-starts-no-chain
    themes: [gui]
    ask: send
    hand: 7c Kd 6c 2s 5d 9h Ac
    laid: [10s Js Qs]
    table: [6h 6d 6s]
    expect: 6c
    then:
      vi: "6♣ vào phỏm ngang là hết đường: 7♣ không nối theo được."
      en: "Once 6♣ joins a phỏm ngang the road ends, and 7♣ cannot follow it."

  - id: sends-on-a-crowded-table
    themes: [gui]
    ask: send
    hand: 3s Qh 8c 2s Kh 5d 9c
    laid: [9h 10h Jh]
    table: [4s 5s 6s, 8h 8d 8s, Ad 2d 3d]
    expect: 3s 2s Qh Kh 8c
    then:
      vi: "Bàn nhiều phỏm thì dò lần lượt từng phỏm, gửi được một cây lại dò tiếp ngay chỗ ấy."
      en: "On a crowded table take one phỏm at a time, and look at it again after every send."

  - id: run-or-set-for-the-nine
    themes: [gui]
    ask: finish
    hand: 10s 3h Kd 9s 2h 5c 4h Ad Qc 6d
    table: [9h 9d 9c, 6s 7s 8s]
    expect: 24
    then:
      vi: "9♠ vào đâu cũng được, nhưng phải gửi vào dây thì mới kéo theo được 10♠."
      en: "9♠ fits both phỏm, but only on the run does it bring 10♠ after it."

  - id: break-a-set-to-send
    themes: [gui, ha]
    ask: finish
    hand: 8s 3c 9h Kd 8h 2c 7s Ac 8d 4d
    table: [5h 6h 7h, 9s 10s Js]
    expect: 12
    then:
      vi: "Đã có dây tép để hạ thì xé ba cây 8 ra gửi lợi hơn, vì 8♥ kéo theo 9♥, còn 8♠ kéo theo 7♠."
      en: "With the clubs to lay, the eights do more as sends, because 8♥ takes 9♥ with it and 8♠ takes 7♠."

  - id: set-worth-keeping
    themes: [gui, ha]
    ask: finish
    hand: Qh 4d Jc 2s Qc 5d Qs 3h 6d Ah
    table: [9h 10h Jh, 7c 7s 7h]
    expect: 6
    then:
      vi: "Gửi được không có nghĩa là nên gửi: rút Q♥ ra thì hai cây Q còn lại thành rác."
      en: "A card that can be sent is not always worth sending: without Q♥ the other two queens are rác."

  - id: lay-three-send-the-fourth
    themes: [gui, ha]
    ask: finish
    hand: 10h Js 3d 10s Kc 10c 5h 10d 2c 6d
    table: [7s 8s 9s]
    expect: 16
    then:
      vi: "Có bốn cây 10 thì chỉ hạ ba, để 10♠ làm cầu cho J♠."
      en: "Lay only three of the four tens, and keep 10♠ as a bridge for J♠."

  - id: eaten-card-cannot-bridge
    themes: [gui, an]
    ask: finish
    hand: 8h 9c Kd 8c 2s 8s 4h Ah 8d Qs
    eaten: 8c
    table: [5c 6c 7c]
    expect: 28
    then:
      vi: "Cây đã ăn phải nằm trong phỏm của bạn, nên 8♣ không đem gửi để mở đường cho 9♣ được."
      en: "An eaten card must lie in your own phỏm, so 8♣ cannot be sent to open the way for 9♣."

  - id: xoay-then-send-the-pair
    themes: [gui, xoay]
    ask: finish
    hand: Jh 7c Js 2d 9s Kc 10s Jd 4h Ac
    eaten: Js
    table: [8h 9h 10h, 8d 9d 10d]
    expect: 14
    then:
      vi: "Xoay J♠ sang 9♠ 10♠ thì J♥ và J♦ mỗi cây gửi được vào một dây."
      en: "Xoay J♠ over to 9♠ 10♠, and each of the red jacks has a run to go to."

  - id: chain-of-sends-to-u
    themes: [gui, u]
    ask: finish
    hand: 6c Qh 2c 9h Qs 7c Kd 10h Qd 5h
    table: [3c 4c 5c, 6h 7h 8h, 9s 9d 9c]
    expect: u
    then:
      vi: "Chỉ một phỏm cũng ù được: sáu cây nối vào hai dây, miễn là đừng gửi 9♥ vào phỏm 9."
      en: "One phỏm can be enough for ù: six cards go onto the two runs, as long as 9♥ is not spent on the nines."
