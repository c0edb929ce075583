phom: 1
lesson: ranking
title: {vi: "Xếp hạng và tính chip", en: "Ranking, ties and chips"}
terms: [xep-hang, chip]
learnt:
  vi: "Không ai ù thì ít điểm hơn xếp trên, móm xếp cuối. Bằng điểm thì nhà không tái hơn, rồi mới xét ai hạ trước."
  en: "With no ù, fewer points rank higher and móm comes last. On a tie, no tái beats tái, and then the earlier laying turn wins."
steps:
  - id: idea
    say:
      vi: "Hết ván mà không ai ù thì cả bàn ngửa bài, cộng điểm những cây còn trên tay sau lần đánh cuối. Ai ít điểm nhất thì về nhất, như Hoa ở đây, và được đi đầu ván sau. Sau đó đến nhì, ba; ai đứng cuối là bét."
      en: "If the hand ends with no ù, everybody shows the cards left after their last discard and adds them up. The fewest points win, here Hoa's, and the winner opens the next hand. First is called nhất, second nhì, third ba, and whoever is last bét."
    show:
      seats: [{hand: 3d 6s 8h}, {hand: Ah 2c 4s}, {hand: 7c 9d Js}, {hand: 2h 4d 6c}]

  - id: fewest
    say:
      vi: "Ba nhà đều đã hạ. Cộng điểm từng nhà, ai ít hơn xếp trước."
      en: "All three have laid. Add up each hand, and put the lowest first."
    ask: rank
    seats: [{hand: 9h 4c 2s}, {hand: Ad 3s 5h}, {hand: Kc 8d}]
    expect: Hoa Lan Minh
    then:
      vi: "Minh còn ít cây nhất mà vẫn bét. Không ai ù thì so điểm chứ không so số cây."
      en: "Minh has the fewest cards and still comes last. Short of ù, it is the points that count."

  - id: mom-last
    say:
      vi: "Ván này có một nhà không hạ được gì."
      en: "In this hand one player laid nothing."
    ask: rank
    seats:
      - {hand: Qh 9s 10d 8c Js 7h}
      - {hand: Ah As 2d 2c 3h 4s 4d 5c 6h, mom: true}
      - {hand: 6s 3c 9d}
      - {hand: 5d 7s Ac}
    expect: Tú Minh Lan Hoa
    then:
      vi: "Hoa chỉ có 28 điểm, Lan tới 57. Nhưng bài móm thì chẳng ai buồn cộng."
      en: "Hoa holds just 28 points to Lan's 57, but nobody bothers to add up a móm hand."

  - id: ties
    say:
      vi: "Đánh phỏm không có đồng hạng. Bằng điểm thì nhà không tái xếp trên nhà đã tái. Nếu vẫn ngang nhau, ai đến lượt hạ trước thì xếp trên. Các nhà cùng móm cũng phân hơn kém đúng theo cách ấy, không xét điểm. Dưới đây ba nhà cùng 9 điểm: Hoa nhất, Minh nhì, còn Lan hạ đầu nhưng đã tái nên bét."
      en: "No two players share a place. On equal points, one who had no tái beats one who had. If that does not settle it, whoever's laying turn came first is ahead. Móm players are ordered among themselves in just this way, whatever their points. Below, all have 9: Hoa wins, Minh is second, and Lan, who laid first but had tái, is last."
    show:
      seats: [{hand: 4h 5s, tai: true}, {hand: Ad 2c 6h}, {hand: 2s 3d 4c}]

  - id: level
    say:
      vi: "Ván này Minh hạ đầu, không ai tái."
      en: "Minh laid first in this hand, and nobody had tái."
    ask: rank
    first_lay: Minh
    seats: [{hand: 7h 3c 2d}, {hand: 4s 2h Ad}, {hand: 10c 6d 4h}, {hand: 8s 3d As}]
    expect: Hoa Tú Lan Minh
    then:
      vi: "Thứ tự hạ tính từ nhà hạ đầu chứ không phải nhà đi đầu: Minh, Tú, Lan, Hoa."
      en: "The order runs from the first to lay, not from the opener: Minh, Tú, Lan, Hoa."

  - id: two-mom
    say:
      vi: "Hoa hạ đầu, không ai tái, và có tới hai nhà móm."
      en: "Hoa laid first, nobody had tái, and two players are móm."
    ask: rank
    first_lay: Hoa
    seats:
      - {hand: Ah 2s 2d 3c 4h 5s 5d 6c 7h, mom: true}
      - {hand: 9c 4d 3s}
      - {hand: Kh Ks Qd Jc 10h 10s 9d 8c 7s, mom: true}
      - {hand: 8h 6d Ac}
    expect: Tú Hoa Minh Lan
    then:
      vi: "Bài Minh nặng hơn hẳn, nhưng Minh móm trước. Mà ba hay bét thì đã móm là cùng mất 4 chip."
      en: "Minh's cards are far heavier, but Minh's laying turn came sooner. Third or last, a móm player pays the same 4 chips."

  - id: prices
    say:
      vi: "Nhì trả nhà nhất 1 chip, thứ ba 2, thứ tư 3; móm thì đứng đâu cũng trả 4. Vậy bét bàn ba người, như Hoa đây, chỉ trả 2. Chip ăn cây tính riêng; cộng cả bàn luôn bằng 0."
      en: "Second pays the winner 1 chip, third 2, fourth 3, and móm 4 instead. So the last of three, like Hoa here, pays only 2. Eats are paid apart, and the table's chips add up to zero."
    show:
      record:
        learner: 1
        hands:
          - Ah 2c 3d 4d 5d 7s Jh Qs Kd Kc
          - As 4c 6s 6d 6c 9h 10h Qd Ks
          - 2h 5s 8s 8d 8c 9c Jc Qh Kh
        stock: 3s Ac 10s 4h 9d 2s 10c 3h Js 7h 10d
        moves: [discard Jh, eat, discard Ks, draw, discard Kh, draw, discard Kd, draw, discard Qd, draw, discard Qh,
          draw, discard Kc, draw, discard 10s, draw, discard Jc, draw, discard Qs, draw, lay 9h 10h Jh,
          lay 6s 6d 6c, discard Js, draw, lay 8s 8d 8c, discard 10c, draw, lay 3d 4d 5d, discard 10d]

  - id: winner-takes
    say:
      vi: "Mỗi nhà trả bao nhiêu là tùy thứ hạng. Bạn tính chip cho Minh."
      en: "What each player pays depends on their place. Count Minh's chips."
    ask: pay
    seats: [{hand: 9s 5d 3h}, {mom: true}, {hand: 2c 4s Ah}, {hand: Jd 7c 6h}]
    who: Minh
    expect: 7
    then:
      vi: "Hoa trả 4 là xong, không phải cộng thêm 3 chip của hạng tư."
      en: "Hoa's 4 chips are the whole price: the 3 for fourth place are not added."

  - id: costly-win
    say:
      vi: "Lần này Hoa ăn của Lan hai cây, cây sau là chốt."
      en: "This time Hoa ate two cards from Lan, and the second was a chốt."
    ask: pay
    first_lay: Minh
    seats: [{hand: As 2d 3h}, {hand: 5c 4d 2h}, {hand: 9h 7s 6d}, {hand: 8c 5s 4h}]
    eats: [Hoa, Hoa chốt]
    who: Lan
    expect: 1
    then:
      vi: "Lan về nhất mà chỉ được 1, Hoa về nhì lại được 4. Thắng ván chưa chắc đã được nhiều chip nhất."
      en: "Lan wins the hand and gains 1; Hoa is second and gains 4. First place does not always bring the most chips."

  - id: drill
    generate: {ask: rank, count: 2, level: medium}

  - id: tai-loses-ties
    say:
      vi: "Lan hạ đầu, sau đó được tái. Lan nhìn quanh rồi bảo: “Bằng điểm thì tôi hạ trước nhé.”"
      en: "Lan laid first and later had tái. Lan looks round and says: “If it's a tie, I laid first.”"
    ask: rank
    seats: [{hand: 5h 3s, tai: true}, {hand: 9d 4c 2h}, {hand: Ac 2s 5d}, {hand: 4h 3d As}]
    expect: Minh Tú Lan Hoa
    then:
      vi: "Được tái là mất lợi thế hạ trước. Lan có thêm một lượt mà cũng chỉ bằng người ta, nên đứng sau cả hai."
      en: "A tái gives up the edge of laying first. Lan had an extra turn and only drew level, and so falls behind both."
