phom: 1
lesson: den
title: {vi: "Đền và ăn láo", en: "Đền and ăn láo"}
terms: [den, an-lao]
learnt:
  vi: "Cho cửa dưới ăn ba cây là họ ù, bạn đền cả làng. Ăn mà đến lượt hạ không có phỏm là ăn láo, cũng phải đền."
  en: "Feed your cửa dưới three cards and you pay everybody's share of the ù. An eat with no phỏm at the laying is ăn láo, and means đền too."
steps:
  - id: idea
    say:
      vi: "Ăn ba cây là đủ ba phỏm, tức là ù. Cửa trên cho ăn cả ba thì phải đền: một mình trả phần ù thay cả làng, như Lan ở đây. Chip ăn cây vẫn tính riêng."
      en: "Three eaten cards make three phỏm, and ù. The cửa trên who fed them, here Lan, must đền: pay everybody's share of the ù, on top of the chips for the eats."
    show:
      record:
        learner: 1
        hands:
          - Ah 2d 3s 3c 5d 6h 7c 8s 9c Kc
          - 2s 4h 5h 7d 9s 9d Jc Qc Kh
          - Ad 2c 4s 4c 6d 8h 10s Jd Qs
        stock: 5c 2h 3d 6s 8c 10h Js Qh Kd 7s As
        moves: [discard Kc, eat, discard Kh, draw, discard Qs, draw, discard 9c, eat, discard 7d, draw, discard Jd,
          draw, discard 6h, eat, u]

  - id: bystander
    say:
      vi: "Hoa ăn ba cây của Lan rồi ù. Lan đền, nên Minh chỉ việc ngồi xem."
      en: "Hoa eats three of Lan's cards and goes ù. Lan must đền, so Minh only has to watch."
    ask: pay
    players: 4
    eats: [Hoa, Hoa, Hoa]
    ending: u
    by: Hoa
    who: Minh
    expect: 0

  - id: feeder
    say:
      vi: "Vẫn ván ấy, giờ tính cho Lan. Bình thường mỗi nhà trả 5 chip cho một ván ù."
      en: "The same hand, from Lan's seat. An ù normally costs each player 5 chips."
    ask: pay
    players: 4
    eats: [Hoa, Hoa, Hoa]
    ending: u
    by: Hoa
    who: Lan
    expect: -21
    then:
      vi: "Riêng cây thứ ba làm Lan mất 18 chip. Cửa dưới đã ăn hai cây thì cây nào bạn đánh cũng phải tính kỹ hơn cả chốt."
      en: "The third card alone cost Lan 18 chips. Once your cửa dưới has eaten two, every discard needs more care than a chốt."

  - id: worst-case
    say:
      vi: "Bàn ba người. Cây thứ ba Minh ăn lại là cây chốt, và Minh ù tròn."
      en: "Three players. The third card that Minh eats is a chốt, and Minh goes ù tròn."
    ask: pay
    players: 3
    eats: [Minh, Minh, Minh chốt]
    ending: u_tron
    by: Minh
    who: Hoa
    expect: -27
    then:
      vi: "Cây chốt giá 4 thay cho 3, và vẫn được đếm là cây thứ ba. Đền thì ù kiểu gì trả theo giá kiểu ấy."
      en: "The chốt costs 4 in place of 3, and still counts as the third card. Đền follows the price of whichever ù it was."

  - id: false-eat
    teaches: [an-lao]
    say:
      vi: "Ở bàn thật, cạ giấu đến lúc hạ, nên bạn có nhìn nhầm 6♣ ra 6♠ mà ăn 7♠ thế này cũng chẳng ai ngăn. Đến lượt hạ mà cây đã ăn không có phỏm là ăn láo, và cũng phải đền: ván dừng, bạn trả lại số chip đã ăn, rồi trả mỗi nhà 5 chip. Chơi trên máy thì nước ăn sai bị chặn ngay, trừ khi bạn bật lệ phạt."
      en: "At a real table your cạ stays hidden, so nobody stops you if you take 6♣ for 6♠ and eat this 7♠. An eaten card with no phỏm on your laying turn is ăn láo, a false eat, and means đền too: the hand stops, you return the chips that your eats won, and you pay everybody 5. In this tutor such an eat is refused, unless you turn the penalty on."
    show: {hand: 5s 6c Ah 2d 4h 9d 10c Qh Kd, offer: 7s}

  - id: tempting
    say:
      vi: "Bạn đã ăn 6♦. Hãy coi như đang ngồi bàn thật, không ai nhắc đâu."
      en: "You have eaten 6♦. Imagine a real table, with nobody to warn you."
    ask: eat
    hand: 6d 8s Kc 7d 2h 8d 4c Js 3h
    eaten: 6d
    offer: 8h
    expect: none
    then:
      vi: "Ăn láo phần nhiều là do nhầm chứ không phải gian: dùng một cây cho hai phỏm, hoặc lỡ đánh mất cây bị trói."
      en: "Ăn láo is usually a slip, not a cheat: one card counted for two phỏm, or a bound card thrown away."

  - id: caught
    say:
      vi: "Minh thì ăn nhầm thật. Đến lượt hạ, hai cây đã ăn chỉ xếp được một phỏm."
      en: "Minh does make that slip. On the laying turn there is only one phỏm for two eaten cards."
    ask: pay
    rules: {false_eat: penalize}
    players: 4
    eats: [Minh, Minh]
    ending: false_eat
    by: Minh
    who: Minh
    expect: -15
    then:
      vi: "Phải trả lại hết, kể cả chip của cây ăn đúng."
      en: "Everything goes back, even the chips for the eat that was sound."

  - id: refund
    say:
      vi: "Ván khác: Lan ăn một cây của Tú. Sau đó Hoa ăn cây chốt của Lan, nhưng đến lúc hạ thì lộ ra là ăn láo."
      en: "Another hand. Lan eats a card from Tú. Later Hoa eats Lan's chốt, but at the laying it proves to be ăn láo."
    ask: pay
    rules: {false_eat: penalize}
    players: 4
    eats: [Lan, Hoa chốt]
    ending: false_eat
    by: Hoa
    who: Lan
    expect: 6
    then:
      vi: "Chỉ nhà ăn láo mới phải nhả chip ra. Cây Lan ăn của Tú vẫn tính như thường."
      en: "Only the offender gives chips back. Lan's own eat from Tú stands."

  - id: only-two
    say:
      vi: "Tú ăn của Minh một cây, sau ăn thêm cây chốt và ù luôn. Cả bàn quay sang nhìn Minh."
      en: "Tú eats one card from Minh, later eats a chốt too, and goes ù with it. The whole table looks at Minh."
    ask: pay
    players: 4
    eats: [Tú, Tú chốt]
    ending: u
    by: Tú
    who: Minh
    expect: -10
    then:
      vi: "Đánh cho người ta ù chưa chắc đã phải đền. Tú mới ăn hai cây, nên phần ù nhà nào nhà nấy trả."
      en: "Throwing the card that makes an ù is not enough for đền. Tú ate only two, so everybody pays their own share."
