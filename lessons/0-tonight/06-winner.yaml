phom: 1
lesson: tonight-winner
title: {vi: "Chốt, và ai thắng", en: "Chốt, and who wins"}
terms: [chip, chot, xep-hang, nhat-nhi-ba-bet, tai, den]
steps:
  - id: price-of-an-eat
    say:
      vi: "Thắng thua tính bằng chip. Ai bị ăn thì trả cho người ăn: 1 chip cho cây thứ nhất, 2 cho cây thứ hai, 3 cho cây thứ ba. Về cuối ván thì đắt hơn. Khi số cây trong nọc bằng hoặc ít hơn số người chơi, cây đánh ra gọi là cây chốt, và bị ăn chốt thì trả 4 chip thay cho giá thường."
      en: "The score is kept in chips. When your discard is eaten you pay the eater: 1 chip for their first eat, 2 for the second, 3 for the third. Late in the hand it gets dearer. Once the nọc holds no more cards than there are players, each discard is a chốt, and an eaten chốt costs 4 chips instead."

  - id: four-left
    say:
      vi: "Bàn bốn người. Tú vừa bốc, nọc còn đúng 4 cây."
      en: "Four are playing, and Tú's draw has left exactly 4 cards in the nọc."
    ask: chot
    players: 4
    turns: draw draw draw draw draw draw draw draw draw draw draw
    expect: "yes"
    then:
      vi: "Đánh chốt thì chọn cây khó bị ăn, chẳng hạn cây mà những cây cùng số và sát nó đã ra rồi."
      en: "For a chốt, choose a card that is hard to eat: one whose rank and neighbours you have seen go by."

  - id: three-players
    say:
      vi: "Lần này bàn chỉ có ba người, và nọc cũng còn 4 cây."
      en: "Again 4 cards are left in the nọc, but now only three are playing."
    ask: chot
    players: 3
    turns: draw draw draw draw draw draw draw
    expect: "no"

  - id: places
    say:
      vi: "Không ai ù thì đánh nốt cây cuối rồi đếm điểm trên tay. Ai ít điểm nhất thì về nhất, rồi đến nhì, ba, bét; bằng điểm thì ai hạ trước xếp trên. Nhì trả nhà nhất 1 chip, ba trả 2, bét trả 3, còn móm thì trả 4. Nếu có người ù thì khỏi đếm: mỗi nhà trả người ù 5 chip, ù tròn thì 10."
      en: "If nobody goes ù, count the points in each hand after the last discard. The fewest is nhất (first); then come nhì, ba and bét. A tie goes to whoever laid earlier. Second pays the winner 1 chip, third 2 and fourth 3, but a móm player pays 4. An ù needs no counting: everybody pays 5, or 10 for ù tròn."

  - id: count-up
    say:
      vi: "Hoa hạ đầu tiên, rồi đến Minh, Tú và Lan."
      en: "Hoa laid first, then Minh, Tú and Lan."
    ask: rank
    seats: [{hand: 2h 4s 5d}, {hand: 9c Qh}, {hand: Ah 2c 3d}, {hand: 3s 8h}]
    first_lay: Hoa
    hint:
      vi: "Cộng điểm từng nhà. Hai nhà bằng điểm thì xem ai hạ trước."
      en: "Add up each hand. If two are level, see who laid earlier."
    expect: Minh Tú Lan Hoa

  - id: settle
    say:
      vi: "Lan ít điểm nhất bàn. Nhưng tính chip thì phải tính cả những cây bị ăn."
      en: "Lan has the fewest points. But the eats count towards the chips as well as the places."
    ask: pay
    seats: [{hand: As 2d 4c}, {hand: 4h 6s 9d}, {hand: 5h 7c 10s}]
    first_lay: Minh
    eats: [Lan, Hoa chốt]
    who: Lan
    expect: 0
    then:
      vi: "Về nhất mà vẫn chỉ hòa: bị ăn một cây chốt là đi hết chỗ chip vừa được."
      en: "First place, and nothing to show for it: one eaten chốt took it all."

  - id: tai-and-den
    say:
      vi: "Ngồi vào bàn, bạn sẽ còn nghe hai từ này. Tái: mỗi lần có người ăn ở lượt hạ, nọc dư ra một cây, nên một nhà đã qua lượt hạ sẽ có thêm một lượt nữa; bằng điểm thì nhà tái xếp sau nhà không tái. Đền: cho cửa dưới ăn ba cây mà họ ù thì bạn phải trả phần ù thay cho cả làng."
      en: "You will hear two more words. Tái: each eat on a laying turn leaves a card over in the nọc, so somebody who has had a laying turn gets another; on a tie, that player ranks below one with no tái. Đền: if your cửa dưới eats three of your cards and goes ù, you pay for that ù on behalf of everybody."

  - id: three-fed
    say:
      vi: "Lan là cửa trên của Hoa. Hãy tính giá từng cây bị ăn trước, rồi xem ai phải trả phần ù."
      en: "Lan is Hoa's cửa trên. Price each eat first, and then ask who pays for the ù."
    ask: pay
    players: 4
    eats: [Hoa, Hoa, Hoa]
    ending: u
    by: Hoa
    who: Lan
    expect: -21
    then:
      vi: "Cửa dưới đã ăn hai cây thì cây nào bạn đánh cũng phải cân nhắc."
      en: "Once your cửa dưới has eaten twice, think hard about every discard."

  - id: low-but-mom
    say:
      vi: "Một ván ba người vừa xong."
      en: "A hand of three players has just ended."
    ask: rank
    seats:
      - {hand: Ah As 2h 2s 3d 3c 4d 4c 5h, mom: true}
      - {hand: Kd Qs Jh}
      - {hand: 2d 3s 5c 6h 7d 8s}
    expect: Minh Hoa Lan
    then:
      vi: "Lan chỉ có 25 điểm, ít nhất bàn, mà vẫn bét. Phải có phỏm đã, rồi mới tính đến điểm."
      en: "Lan's 25 points are the fewest at the table, and Lan is still last. Get a phỏm first; points come second."
