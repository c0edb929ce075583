phom: 1
lesson: deal
title: {vi: "Chia bài, nọc và lượt đi", en: "The deal, the nọc and turn order"}
terms: [noc, cua-tren, cua-duoi, danh, boc]
learnt:
  vi: "Lượt đi từ cửa trên bên trái sang cửa dưới bên phải. Chỉ bốc mới làm nọc vơi, nên mỗi lần ăn là ván dài thêm một lượt."
  en: "Play passes from your cửa trên, on the left, to your cửa dưới, on the right. Only draws shrink the nọc, so each eat adds a turn."
steps:
  - id: dealing
    say:
      vi: "Bàn phỏm có từ hai đến bốn nhà. Người đi đầu, ở đây là bạn, được chia 10 cây, các nhà khác 9 cây. Chồng bài úp giữa bàn là nọc. Ai thắng thì ván sau đi đầu."
      en: "Two, three or four can play. The opener, here you, is dealt 10 cards, and everybody else 9. The face-down pile in the middle is the nọc. Whoever wins a hand opens the next."
    show:
      real: true
      record:
        players: 4
        learner: 0
        hand: 2h 3h 4h 7s 7d 9c 10c As Jh Kd

  - id: four-players
    say:
      vi: "Bàn bốn người chia hết 10 + 9 + 9 + 9 = 37 cây. Bộ bài 52 cây còn bao nhiêu thì vào nọc cả."
      en: "Dealing to four takes 10 + 9 + 9 + 9 = 37 cards. All the rest of the 52 become the nọc."
    ask: stock
    players: 4
    expect: 15
    then:
      vi: "Vừa đánh vừa để mắt đến nọc: nhìn nọc là biết ván sắp hết hay chưa."
      en: "Keep an eye on the nọc as you play: it tells you how near the end is."

  - id: three-players
    say:
      vi: "Bàn ít người hơn thì không dùng hết bài. Số cây trong nọc bằng số nhà nhân bốn, trừ một; chỗ thừa úp riêng ra, không ai được xem."
      en: "A smaller table does not use the whole deck. The nọc gets four cards for each player, less one. The rest is put away, and nobody may look at it."
    ask: stock
    players: 3
    expect: 11
    then:
      vi: "Thế là có 13 cây bỏ ra ngoài. Cây bạn đang chờ có thể ở ngay trong số đó."
      en: "That keeps 13 cards out of the hand altogether. The one that you are waiting for may be among them."

  - id: order
    say:
      vi: "Lượt đi ngược chiều kim đồng hồ: cửa trên ngồi bên trái, đi ngay trước bạn; cửa dưới ngồi bên phải, đi ngay sau. Ở các câu hỏi, thứ tự là Lan, Hoa, Minh, Tú. Đây là bạn đang ngồi chỗ Hoa."
      en: "Turns go counter-clockwise. Your cửa trên, on your left, plays just before you, and your cửa dưới, on your right, just after. In the questions the order is Lan, Hoa, Minh, Tú. Here you have Hoa's seat."
    show:
      real: true
      record:
        players: 4
        names: [Lan, Hoa, Minh, Tú]
        learner: 1
        hand: 5s 6s 7s 9h 9c Ac 3d Jd Qh
        moves: [discard Kd]

  - id: first-round
    teaches: [danh]
    say:
      vi: "Lan đi đầu, sẵn 10 cây nên chỉ đánh, tức là bỏ ngửa một cây ra bàn. Các nhà sau lần lượt bốc cây trên cùng của nọc rồi mới đánh."
      en: "Lan opens. With 10 cards already, she only discards (đánh): she puts one card face up. The others each draw (bốc) the top card of the nọc, then discard."
    ask: stock
    players: 4
    turns: draw draw draw
    expect: 12
    then:
      vi: "Tú đánh xong là nhà nào cũng cầm 9 cây. Lan là cửa dưới của Tú nên đi tiếp, và lần này Lan cũng phải lấy một cây."
      en: "Once Tú discards, everybody holds 9. Lan, as Tú's cửa dưới, is next, and this time she too must take a card."

  - id: two-players
    say:
      vi: "Chỉ có Lan và Hoa chơi với nhau, người này vừa là cửa trên vừa là cửa dưới của người kia. Lấy nọc ban đầu trừ đi số lần bốc là ra."
      en: "Only Lan and Hoa are playing, so each is both cửa trên and cửa dưới to the other. Take the draws away from what the nọc held at the start."
    ask: stock
    players: 2
    turns: draw draw draw
    expect: 4
    then:
      vi: "Chia xong còn những 33 cây, nhưng chỉ 7 cây vào nọc. Bàn vắng người không có nghĩa là được bốc nhiều hơn."
      en: "33 cards remain after the deal, yet only 7 go into the nọc. Fewer players does not mean more draws for each."

  - id: an-eat
    say:
      vi: "Thay vì bốc, bạn có thể ăn: lấy cây cửa trên vừa đánh, nếu nó ghép với cạ của bạn thành phỏm. Ván này Minh ăn một cây của Hoa."
      en: "Instead of drawing you may eat (ăn): take what your cửa trên has just discarded, if it completes a cạ of yours. Here Minh eats a card of Hoa's."
    ask: stock
    players: 4
    turns: draw eat draw draw
    expect: 12
    then:
      vi: "Bốn lượt lấy bài mà nọc chỉ vơi ba. Cứ mỗi lần có người ăn là ván dài thêm một lượt."
      en: "Four cards were taken, and the nọc lost only three. Every eat makes the hand one turn longer."

  - id: four-turns
    say:
      vi: "Một ván ba người, không ai ăn cây nào. Minh vừa bốc ở lượt thứ tư của mình."
      en: "Three are playing, and nobody has eaten. Minh has just drawn on his fourth turn."
    ask: stock
    players: 3
    turns: draw draw draw draw draw draw draw draw draw draw draw
    expect: 0
    then:
      vi: "Minh đánh nốt một cây là hết ván. Không ai ăn thì mỗi nhà chỉ có bốn lượt, nên chẳng chờ cạ được lâu đâu."
      en: "Minh's discard ends the hand. With no eats you get just four turns, which is not long to wait for a cạ."

  - id: drill
    generate: {ask: stock, count: 2, level: easy}

  - id: counting-rounds
    say:
      vi: "Bàn bốn người, Tú đang ở lượt thứ ba. Tú nhẩm: “Ba vòng rồi, nọc chắc còn 4.” Bạn đếm lại xem."
      en: "Four are playing, and Tú is on his third turn. “Three rounds gone, so the nọc must be down to 4,” he thinks. Count it yourself."
    ask: stock
    players: 4
    turns: draw eat draw draw eat draw draw draw draw eat draw
    expect: 7
    then:
      vi: "Tú chỉ đúng nếu chưa ai ăn. Muốn biết ván đến đâu thì đếm nọc, đừng đếm vòng."
      en: "Tú would be right only if nobody had eaten. To know how far a hand has got, count the nọc and not the rounds."
