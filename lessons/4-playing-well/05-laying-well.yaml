phom: 1
lesson: laying-well
title: {vi: "Hạ hết, gửi hết", en: "Lay and send"}
terms: [ha, gui, u-tron]
learnt:
  vi: "Hạ và gửi sao cho đánh xong còn ít điểm nhất. Chỉ khi hai cách bằng điểm mới tính chuyện chặn nhà khác gửi."
  en: "Lay and send so as to leave the fewest points after your discard. Block other players' sends only when two ways leave the same points."
steps:
  - id: idea
    say:
      vi: "“Hạ hết, gửi hết”: đến lượt hạ thì hạ và gửi sao cho đánh xong còn ít điểm nhất. Đừng giấu phỏm để chặn nhà khác gửi: dưới đây, giấu dây cơ là ôm thêm 18 điểm. Chỉ khi hai cách bằng điểm mới tính chuyện chặn."
      en: "“Lay and send”: on a laying turn, lay and send so as to leave the fewest points after your discard. Do not hide a phỏm to stop others sending: below, hiding the hearts costs you 18 points. Block sends only when two ways leave the same points."
    show: {hand: 5h 6h 7h Js Jd Jc 2s 4c 9d Kc}

  - id: lay-it-all
    say:
      vi: "Bạn hạ đầu, ba nhà kia đều đang chờ gửi. Kệ họ: cứ hạ cho hết."
      en: "You lay first, and all three others hope to send. Let them: lay everything."
    ask: best-lay
    record:
      hands:
        - As 2s 4h 7h 8d 8c 9s 10h Jc Qs
        - Ah 4d 4c 6s 8s 9d 10c Qh Qc
        - 2c 5d 6h 6d 7s 9h Kd Ks Kc
        - Ad 4s 5s 7d 7c 10d 10s Jh Jd
      stock: Qd 2d 3h Ac 3d 2h 5c 5h Js 9c 8h 6c 3s Kh 3c
      moves: [Jc, eat, 9d, draw, 7s, eat, Ad, draw, 10h, draw, 8s, draw, 9h, draw, 3d, draw, 9s, draw, Qh, draw,
        Qd, eat, Jh, draw, 7h, draw, 6s, eat, Ac, draw, 10s, eat, As, draw]
    expect: lay 4c 5c 6c; lay 9c 10c Jc Qc; discard 4d

  - id: make-a-bridge
    say:
      vi: "Bạn có bốn cây 8. Nhìn phỏm trên bàn trước khi hạ."
      en: "You hold four 8s. Look at the table before you lay them."
    ask: finish
    hand: 8h 9s 8d Kd 8c 2h 8s 4c Jh Ac
    table: [5s 6s 7s]
    expect: 18
    then:
      vi: "Hạ ba cây thôi, còn 8♠ đem gửi để bắc cầu cho 9♠."
      en: "Lay only three, and send 8♠ as a bridge for 9♠."

  - id: set-or-run
    say:
      vi: "2♣ vào được hai phỏm, và cách nào cũng còn từng ấy điểm. Hãy hạ sao cho nhà khác ít chỗ gửi hơn."
      en: "2♣ fits two phỏm, and both leave the same points. Lay so as to give the others less to send to."
    ask: best-lay
    record:
      hands:
        - 3d 5c 6h 6d 7s 8d 9h 9s Qh Qd
        - Ad 2s 4c 8h 9d 10d Jh Qs Ks
        - 2h 2d 2c 3s 5s 7d 7c 8s 10h
        - 3h 4d 5h 7h 8c Jd Js Kh Kc
      stock: 4h Ac Kd 10c Jc As 6c 10s 5d 4s Ah 3c 9c 6s Qc
      moves: [5c, draw, Jh, draw, 8s, draw, 4d, draw, 10c, draw, Jc, draw, 10h, draw, Jd, draw, 7s, draw, 8h,
        draw, 7c, eat, Js, eat, 9h, draw, 10d, draw]
    expect: lay 3s 4s 5s; lay 2h 2d 2c; discard 7d
    then:
      vi: "Bộ ba cây 2 chỉ nhận thêm 2♠, mà cây ấy đằng nào cũng gửi được vào dây bích. Dây tép thì mở thêm cửa cho 4♣."
      en: "The 2s can take only 2♠, which fits your spade run anyway. The club run would open a new door, for 4♣."

  - id: close-the-end
    say:
      vi: "8♦ hạ theo dây hay đem gửi thì điểm cũng như nhau. Hoa và Minh đều chưa hạ."
      en: "8♦ has two places to go, for the same points. Hoa and Minh have yet to lay."
    ask: best-lay
    record:
      hands:
        - 4d 5h 7h 8d 9d 10d Jh Qh Ks Kc
        - Ad 2d 2s 4h 4s 6d 7d 10h Qd
        - As Ac 3d 3s 5s 5c 9s Jc Qc
        - 2h 3c 4c 5d 6c 8c 9h 10s Jd
      stock: Qs 7s 2c 8h 3h Kh Ah 9c Kd 6h Js 8s 10c 6s 7c
      moves: [4d, eat, 10h, draw, 9s, draw, Jd, eat, Qh, draw, Ad, eat, Qs, draw, 10s, draw, Jh, draw, Qd, draw,
        Jc, draw, 6c, draw, 3h, draw, Kh, draw, Qc, draw, lay 8h 8s 8c, 9h, draw]
    expect: lay 9d 10d Jd; lay Kd Ks Kc; send 8d to 8h; discard 10c
    then:
      vi: "Gửi 8♦ sang bộ 8 thì dây rô của bạn bị bịt cả hai đầu, vì Q♦ đã ra. Để nó trong dây là mời người ta gửi 7♦."
      en: "With 8♦ on the 8s and Q♦ gone, your run is shut at both ends. Left in the run, 8♦ would invite 7♦."

  - id: round-price
    say:
      vi: "Đẹp nhất là cả mười cây đều vào phỏm của mình: ù tròn. Hoa ù tròn thì được bao nhiêu?"
      en: "The best finish has all ten cards in your own phỏm: ù tròn. Hoa has one. How much does she win?"
    ask: pay
    players: 4
    ending: u_tron
    by: Hoa
    who: Hoa
    expect: 30
    then:
      vi: "Gấp đôi ù thường."
      en: "Twice a plain ù."
