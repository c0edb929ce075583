phom: 1
lesson: deck
title: {vi: "Bộ bài, chất và điểm", en: "The deck, suits and points"}
terms: [chat, diem, phom, rac]
learnt:
  vi: "Át 1 điểm, J 11, Q 12, K 13, các cây khác tính theo số. Cây trong phỏm không tính, và càng ít điểm càng tốt."
  en: "An ace counts 1, J 11, Q 12, K 13, and the rest their number. Cards in a phỏm count nothing, and fewer points are better."
steps:
  - id: suits
    teaches: [co, ro, bich, tep]
    say:
      vi: "Phỏm chơi bằng bộ tú 52 cây, bỏ phăng teo. Có bốn chất: cơ ♥ và rô ♦ màu đỏ, bích ♠ và tép ♣ màu đen. Tép có nơi gọi là nhép hay chuồn. Mỗi chất 13 cây, từ nhỏ đến lớn là A (át), 2 đến 10, rồi J, Q, K. Không chất nào to hơn chất nào."
      en: "Phỏm is played with 52 cards and no jokers. Hearts ♥ are cơ, diamonds ♦ are rô, spades ♠ are bích and clubs ♣ are tép. Each suit has 13 cards, from low to high: the ace, 2 to 10, then J, Q and K. No suit outranks another."
    show: {hand: Ah 7d 10s Kc}

  - id: aim
    say:
      vi: "Cả ván bạn tìm cách ghép bài thành từng bộ gọi là phỏm, như ba cây 5 dưới đây. Cây vào phỏm không tính điểm. Cây thừa ra gọi là rác và bị tính điểm, ở đây là 2♣ với 9♦. Càng ít điểm càng tốt."
      en: "You spend a hand gathering cards into sets called phỏm, like the three fives below. Cards in a phỏm count nothing. The leftovers, here 2♣ and 9♦, are called rác and count points against you. The fewer points, the better."
    show: {hand: 5h 5d 5s 2c 9d}

  - id: numbers
    say:
      vi: "Từ 2 đến 10, cây số mấy thì tính bấy nhiêu điểm. Hai cây này đều là rác, bạn cộng lại xem."
      en: "From 2 to 10, a card counts the number on it. Both of these are rác, so add them up."
    ask: points
    hand: 3c 6h
    expect: 9
    then:
      vi: "Chất nào cũng tính như nhau: 6♥ hay 6♠ thì cũng là 6."
      en: "The suit makes no difference to the count: 6♥ and 6♠ are both 6."

  - id: ace
    say:
      vi: "Ở nhiều trò khác át là cây to. Trong phỏm, át là cây bé nhất, đứng ngay dưới cây 2 và chỉ tính 1 điểm."
      en: "In many games the ace is a big card. Here it is the smallest, just below the 2, and counts 1."
    ask: points
    hand: 9h Ad 4s
    expect: 14
    then:
      vi: "Đã phải ôm rác thì ôm át là nhẹ nhất."
      en: "If you must be left with rác, an ace is the lightest there is."

  - id: faces
    teaches: [boi, dam, gia]
    say:
      vi: "Ba cây hình cứ thế đếm tiếp sau 10: J (bồi) là 11, Q (đầm) là 12, K (già) là 13."
      en: "The picture cards carry on from 10: J is 11, Q 12 and K 13. Players call them bồi, đầm and già."
    ask: points
    hand: Qh Jc Ks
    expect: 36
    then:
      vi: "Mới ba cây mà đã nặng thế. Vì vậy chẳng ai muốn giữ cây hình lẻ đến cuối ván."
      en: "All that from three cards. No wonder nobody wants a stray picture card at the end."

  - id: many-small
    say:
      vi: "Người ngồi cạnh chỉ còn đúng một cây rác là K♥, còn bạn thừa những bốn cây. Bạn cộng điểm bài mình xem."
      en: "Your neighbour's only rác is K♥, and you have four cards left over. Add yours up."
    ask: points
    hand: 4s Ah 2c 4d
    expect: 11
    then:
      vi: "Bạn vẫn hơn người ta, vì riêng K♥ đã là 13. So điểm là so tổng, không so số cây."
      en: "You are better off, since K♥ alone is 13. Points compare the total, however many cards make it up."

  - id: suit-matters
    say:
      vi: "Vậy chất để làm gì? Ba cây liền nhau mà cùng một chất cũng là phỏm. Bạn tìm ba cây ấy, rồi chỉ cộng phần còn lại."
      en: "So what are suits for? Three cards in a row, all of one suit, are a phỏm too. Find them, and count only the rest."
    ask: points
    hand: Kd 5s 6s 7s 2h
    expect: 15
    then:
      vi: "Chỉ cần đổi 6♠ thành 6♥ là mất phỏm, bài vọt lên 33 điểm."
      en: "Swap 6♠ for 6♥ and the phỏm is gone: the same numbers would count 33."

  - id: whole-hand
    say:
      vi: "Chơi thật thì bạn cầm chín cây. Mẹo cộng nhanh: gạt phỏm sang một bên, rồi ghép rác thành từng chục."
      en: "In play you hold nine cards. To count quickly, put any phỏm aside, then pair up the rác into round numbers."
    ask: points
    hand: Qs 3d 10h Qd 7c Ah 8s Qc 9d
    expect: 38
    then:
      vi: "3 với 7 là mười, át với 9 là mười, thêm 10♥ và 8♠. Ba cây Q to là thế mà vào phỏm thì chẳng bị tính điểm nào."
      en: "3 and 7 make ten, the ace and 9 another, then come 10♥ and 8♠. The queens, big as they are, cost nothing in a phỏm."

  - id: same-colour
    say:
      vi: "Bài này đã được xếp sẵn cho dễ nhìn. Bạn vẫn nên soi lại từng cây trước khi cộng."
      en: "Somebody has sorted this hand for you. Look at every card yourself before you add."
    ask: points
    hand: 9c 10c Jc 4h 5d 6h As 2d Ks
    expect: 31
    then:
      vi: "4♥ 5♦ 6♥ đỏ cả ba, nhưng cơ là cơ, rô là rô. Cùng màu chưa phải cùng chất, người mới rất hay nhầm chỗ này."
      en: "4♥ 5♦ 6♥ are all red, but a diamond is no heart. Taking one colour for one suit is a classic beginner's slip."
