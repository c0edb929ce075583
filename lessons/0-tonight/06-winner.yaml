phom: 1
lesson: tonight-winner
title: {vi: "Chốt, và trả chip", en: "Chốt, and paying"}
learnt:
  vi: "Bị ăn chốt mất 4 chip. Để cửa dưới ăn ba cây là phải đền."
  en: "An eaten chốt costs 4. If one player eats three of yours, you pay for all."
earlier_questions: [four-left, three-players, count-up, settle, three-fed, low-but-mom]
steps:
  - id: chot-scene
    teaches: [chot, tai]
    play:
      only_script: true
      begin_after: 20
      learner: 1
      hands:
        - Ah 3d 3c 4d 5d 7c 8d 10d Jd Qh
        - Ad 2c 3s 5h 7h 7s Qd Ks Kc
        - Ac 4h 8h 8s 8c 9s Jh Js Qs
      stock: Kh As Jc 10c 7d 3h 9d 9h 2s Kd 6d
      moves:
        - discard Jd
        - draw
        - discard Qd
        - draw
        - discard Qs
        - draw
        - discard Qh
        - draw
        - discard 10c
        - draw
        - discard Js
        - draw
        - discard 10d
        - draw
        - discard 9d
        - draw
        - discard 9s
        - draw
        - lay 3d 4d 5d
        - discard 7c
        - move: eat
          say:
            vi: "Hàng bạn đã có ba cây, nên cây Lan đánh cho bạn là chốt. Ăn chốt được hẳn 4 chip, thay cho giá 1, 2, 3. Ăn đi."
            en: "You have three in your row, so Lan's discard to you is a chốt. An eaten chốt pays 4 chips, in place of 1, 2 or 3. Eat it."
        - move: lay 7h 7s 7c
          say:
            vi: "Hàng bạn vẫn ba cây, nên hạ; cây ăn nào cũng phải hạ. Chọn ba cây 7 bằng phím cách rồi hạ."
            en: "Your row still has three, so lay. Every eaten card must be laid. Mark the sevens with Space, and lay them."
        - move: lay Kh Ks Kc
          say:
            vi: "Hạ cả ba cây K, kẻo bị tính điểm."
            en: "Lay the kings too, or they count as points."
        - move: discard 5h
          say:
            vi: "Cây bạn đánh cho Hoa cũng là chốt. Đánh 5♥."
            en: "Your discard to Hoa is a chốt too. Discard 5♥."
        - draw
        - lay 8h 8s 8c
        - discard Jh
        - move: draw
          say:
            vi: "Bạn ăn nên nọc còn dư một cây, và ván đi tiếp. Lan được thêm một lượt, gọi là tái: lấy bài, hạ, gửi rồi đánh."
            en: "Your eat left a card in the nọc, so play goes on. Lan gets one more laying turn, a tái: she takes a card, lays, sends and discards."
        - send 6d to 3d
        - discard Jc

  - id: three-eaten
    teaches: [den]
    say:
      vi: "Đây là bài nhà cửa dưới sau khi ăn ba cây của bạn: họ ù. Bạn phải đền, tức là trả phần ù thay cả làng. Bàn bốn người là 15 chip, chưa kể chip ba cây ăn."
      en: "These are your cửa dưới's cards, after eating three of yours: ù. You pay everybody's share of it, which is đền. With four players that is 15 chips, on top of the three eats."
    show: {hand: 2d 3d 4d 7h 7s 7c 10s Js Qs Kd, eaten: 4d 7c Js}

  - id: pay-up
    say:
      vi: "Ba nhà đều đã hạ phỏm; hình chỉ vẽ rác còn lại."
      en: "All three have laid a phỏm. Only their rác is shown."
    ask: pay
    seats: [{hand: As 2d 4c}, {hand: 4h 6s 9d}, {hand: 5h 7c 10s}]
    eats: [Hoa chốt]
    who: Hoa
    expect: 3
