phom: 1
lesson: tonight-table
title: {vi: "Thi thử", en: "The test"}
learnt:
  vi: "Lấy bài, nhìn hàng, rồi mới đánh."
  en: "Take a card, look at your row, then discard."
earlier_questions: [recap-eat, recap-bound, recap-lay]
steps:
  - id: guided-hand
    play:
      real: true
      move_cards: true
      learner: 1
      hands:
        - Kd 9h Ah As 2h 2s 4d 5d 4c 5h
        - 7h 8h 8s 3c 3d Ac Jc Qd Ks
        - 9s 10s Js Qh Jd 6c 6h 2d Ad
        - 9d 10d Kc Qs Jh 8c 4h 3h 6d
      stock: 5s 7d 5c 8d 4s 6s 3s 10h 7s 7c Kh 2c 9c Qc 10c
      moves:
        - discard Kd
        - move: draw
          say:
            vi: "Tập dượt trọn một ván. Không có cạ ăn K♦ thì bốc."
            en: "A whole hand, to rehearse. You have no cạ for K♦, so draw."
        - move: discard Ks
          say:
            vi: "Bỏ rác to trước."
            en: "High rác first."
        - draw
        - discard Qh
        - draw
        - discard Kc
        - draw
        - discard 9h
        - move: eat
          say:
            vi: "9♥ vào đúng cạ của bạn."
            en: "9♥ fits your cạ."
        - move: discard Qd
          say:
            vi: "Giờ bạn là nhà hạ đầu. Đánh Q♦."
            en: "Now you are due first. Discard Q♦."
        - draw
        - discard Jd
        - eat
        - discard Qs
        - draw
        - discard 8d
        - move: draw
          say:
            vi: "8♥ bị trói, nên không ăn được 8♦."
            en: "8♥ is bound, so you cannot eat 8♦."
        - move: discard Jc
          say:
            vi: "Đánh J♣."
            en: "Discard J♣."
        - draw
        - discard 10h
        - draw
        - discard Jh
        - draw
        - discard 7c
        - draw
        - move: discard Kh
          say:
            vi: "Hàng bạn mới có hai cây: chưa hạ. Hàng Hoa có ba, nên cây này là chốt. Đánh K♥."
            en: "Your row has only two, so you do not lay. Hoa's has three, so this is a chốt. Discard K♥."
        - draw
        - lay 9s 10s Js
        - discard 7d
        - draw
        - lay 9d 10d Jd
        - discard 9c
        - draw
        - discard Qc
        - draw
        - move: lay 7h 8h 9h
          say:
            vi: "Hàng bạn có ba cây: hạ cả hai phỏm."
            en: "Three in your row: lay both your phỏm."
        - move: lay 3c 3d 3s
          say:
            vi: "Hạ nốt ba cây 3."
            en: "Now the threes."
        - move: send 8s to 9s
          say:
            vi: "Nhìn bàn xem gửi được gì."
            en: "Look for a card to send."
        - move: discard 10c
          say:
            vi: "Đánh cây to nhất."
            en: "Discard your highest card."

  - id: on-your-own
    say:
      vi: "Giờ thi thật: không ai nhắc, kể cả lúc nào phải hạ. Lấy bài xong mà hàng mình có ba cây như thế này thì hạ rồi mới đánh. Cuối ván bạn tự đếm điểm, tính chip. Thua không sao; chỉ tính số lần sai."
      en: "Now the test: nobody prompts you, not even to lay, and the pointer is no hint. If your row has three once you have taken a card, as here, lay before you discard. At the end you count and pay. Losing is fine; only rule mistakes count."
    show:
      real: true
      record:
        learner: 1
        hands:
          - Ah As 2d 6c 7s Jd Js Qd Kh Kd
          - Ad 2s 4d 4s 7d 9h 10h Jh Kc
        stock: Qs 9d 8c 8s 3c Ks 9c
        moves: [discard Kh, draw, discard Kc, draw, discard Kd, draw, discard Qs, draw, discard Qd, draw, discard 8c, draw, discard Js, draw]
    practice: {players: 4, real: true}

  - id: crib
    crib: true

  - id: three-principles
    say:
      vi: "Muốn thắng, tối nay nhớ ba điều. Một: giữ nguyên phỏm, chỉ đánh rác. Hai: ăn được là ăn. Ba: giữ cạ, đánh cây lẻ trước. Bài này chỉ có 8♦ lẻ, nên đánh nó. Xem thêm “Bí kíp” ở màn hình chính."
      en: "Three things win the most chips. One: keep your phỏm whole, and discard only rác. Two: eat whenever you can. Three: keep your cạ, and discard lone cards first. Below, only 8♦ is in no cạ, so it goes. For more, see “The playbook” on the home screen."
    show: {hand: 4h 5h 6h Qs Qd 10c Jc 4s 5s 8d}
