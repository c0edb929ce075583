phom: 1
lesson: mom
title: {vi: "Móm", en: "Móm: nothing to lay"}
terms: [mom]
learnt:
  vi: "Hết ván không hạ được phỏm nào là móm: không được gửi, xếp sau mọi nhà có phỏm, trả nhà nhất 4 chip."
  en: "End the hand with no phỏm laid and you are móm: you cannot send, you rank behind everybody who laid, and you pay the winner 4 chips."
steps:
  - id: idea
    say:
      vi: "Hết ván mà không hạ được phỏm nào là móm, có nơi gọi là cháy. Khi so điểm, nhà móm đứng sau mọi nhà có phỏm, bài nhỏ đến đâu cũng vậy, và trả nhà nhất 4 chip. Bài dưới đây toàn cây nhỏ mà vẫn móm. Có phỏm thì về bét cũng chỉ mất nhiều nhất là 3."
      en: "End the hand without laying a single phỏm and you are móm; some say cháy, burnt. When points are compared, a móm player comes behind everybody who laid, however low the cards, and pays the winner 4 chips. The hand below is all low cards, and móm. With a phỏm, even last place costs 3 at most."
    show: {hand: Ah Ad 2s 3c 4h 4d 5s 6c 7h}

  - id: nothing
    say:
      vi: "Bài xấu từ đầu đến cuối: vài cái cạ, chẳng cạ nào về."
      en: "A poor hand from start to finish: a few cạ, and none of them came in."
    ask: mom
    hand: 2h 2s 5d 6d 9c Js Kh 8h 4c Qd
    expect: "yes"

  - id: look-again
    say:
      vi: "Cây cuối vừa bốc là 8♠. Xem kỹ lại bài trước khi kêu."
      en: "Your last draw is 8♠. Look the hand over before you say anything."
    ask: mom
    hand: 9s 3h Jd 5c Kh 7s 3d Qc 6h 8s
    expect: "no"
    then:
      vi: "Cạ lọt khe nằm tách nhau trên tay rất dễ sót. Bốc xong, hãy dò lại cả số lẫn chất của cây mới."
      en: "A lọt khe whose cards sit apart is easy to miss. After each draw, check the new card by rank and by suit."

  - id: low-cards
    say:
      vi: "Bài này toàn cây nhỏ, cây nào cũng có cạ."
      en: "Every card here is low, and every one is in a cạ."
    ask: mom
    hand: Ah 4s 2c 5d 2h 3d As 4c 5s 6c
    expect: "yes"
    then:
      vi: "Móm rồi thì điểm nhỏ cũng bằng thừa. Chưa có phỏm thì lo kiếm phỏm trước, giảm điểm tính sau."
      en: "Low points are no use to a móm player. Until you have a phỏm, getting one matters more than shedding points."

  - id: last-chance
    say:
      vi: "Nọc còn 2, bạn sắp hạ mà chưa có phỏm nào."
      en: "The nọc holds 2. You are about to lay, and have no phỏm yet."
    ask: eat
    hand: 4d Qs 8c 2h 10c 4s 7h Kd 9h
    offer: 9c
    expect: 8c 10c
    then:
      vi: "Ăn được một cây là hết lo móm, vì cây ăn nào cũng có phỏm đi kèm. Cây này lại là chốt, được thêm 4 chip."
      en: "One eat ends all fear of móm, since an eaten card always comes with a phỏm. This one is a chốt, and earns 4 chips too."

  - id: small-phom
    say:
      vi: "Bài nặng trĩu. Cứu được đến đâu hay đến đấy."
      en: "A heavy hand. Save what you can."
    ask: finish
    hand: Qh 2d 10s Kc Ad 9h Js 8c 3d Qc
    expect: 62
    then:
      vi: "Phỏm bé tí, rác còn 62 điểm, thế mà bạn vẫn xếp trên một nhà móm cầm toàn cây nhỏ."
      en: "A tiny phỏm and 62 points of rác, and you still rank above a móm player who holds nothing but low cards."

  - id: round-the-corner
    say:
      vi: "Bạn ôm Q♠ K♠ từ đầu ván, và cây cuối cùng bốc lên là A♠."
      en: "You have held Q♠ K♠ since the deal, and your last draw is A♠."
    ask: mom
    hand: Qs Ks 7d 4h 9c 7c 5h 10d 2s As
    expect: "yes"
    then:
      vi: "Vào dây thì át chỉ đi với 2 và 3. Cạ Q♠ K♠ chỉ chờ được đúng một cây là J♠."
      en: "In a run the ace goes only with 2 and 3. Q♠ K♠ was waiting for one card alone, J♠."

  - id: drill
    generate: {ask: mom, count: 2, level: easy}

  - id: fits-the-table
    say:
      vi: "Các nhà khác đã hạ. Bạn thấy họ ghép cây lẻ vào phỏm của nhau, gọi là gửi. Bạn cũng có 8♥, 9♥ và J♣ vừa khớp."
      en: "The others have laid. You saw them add spare cards to each other's phỏm, which is called sending (gửi). Your 8♥, 9♥ and J♣ would fit too."
    ask: mom
    hand: 8h 2c Jc 4s 9h Kd 2d 6c 9s As
    table: [5h 6h 7h, Js Jd Jh]
    expect: "yes"
    then:
      vi: "Phỏm nhà người ta không cứu được mình. Phải có phỏm của chính mình hạ xuống đã, rồi mới nói chuyện gửi."
      en: "Other people's phỏm cannot rescue you. Sending opens only once a phỏm of your own is down."
