phom: 1
lesson: chot
title: {vi: "Vòng chốt", en: "The chốt round"}
terms: [chot, vong-chot, chip]
learnt:
  vi: "Đánh cho nhà đã có ba cây trong hàng là chốt, bị ăn mất 4 chip. Trước khi đánh, nhẩm xem cạ nào còn ăn được."
  en: "A discard to a player with three in their row is a chốt, and costs 4 chips if eaten. First work out which cạ could eat it."
steps:
  - id: idea
    teaches: [vong-chot]
    say:
      vi: "Đánh cho nhà đã có ba cây trong hàng là chốt. Đếm nọc cũng ra thế: nọc còn bằng số người chơi hoặc ít hơn là chốt. Ở đây hàng Hoa có ba cây, bạn bốc xong nọc còn 4: bắt đầu vòng chốt."
      en: "A discard to a player with three in their row is a chốt. By the nọc, that is once it has no more cards than there are players. Here Hoa has three and your draw leaves 4: the chốt round, vòng chốt, begins."
    show:
      record:
        players: 4
        learner: 3
        hand: 3h 4h 5h 8s 8d Ac 6c Qs Kd
        moves: [discard Kh, draw, discard Qc, draw, discard Ks, draw 2s, discard Kd, draw, discard Jd, draw,
          discard 10s, draw, discard Jc, draw 10d, discard Qs, draw, discard 9c, draw, discard 9h, draw, discard 7d,
          draw Jh]

  - id: four-left
    say:
      vi: "Bàn bốn người, chưa ai ăn. Tú vừa bốc, nọc còn đúng 4 cây."
      en: "Four players, and nobody has eaten. Tú has just drawn, leaving exactly 4 in the nọc."
    ask: chot
    players: 4
    turns: draw draw draw draw draw draw draw draw draw draw draw
    expect: "yes"
    then:
      vi: "Nhớ là bốc xong rồi mới đếm: trước lượt của Tú, nọc vẫn còn 5. Nhìn hàng cũng thấy: Lan đã đánh ba cây."
      en: "Count after the draw: when Tú's turn began, the nọc still held 5. The rows agree, as Lan has three in hers."

  - id: three-players
    say:
      vi: "Hôm nay thiếu một chân, bàn chỉ có ba người. Nọc lúc đầu có 11 cây."
      en: "Today the table is one short, with three players. The nọc began with 11 cards."
    ask: chot
    players: 3
    turns: draw draw draw draw draw draw draw
    expect: "no"
    then:
      vi: "Mốc chốt đi theo số người: bàn bốn là 4 cây, bàn ba là 3, bàn đôi là 2."
      en: "The mark moves with the size of the table: 4 cards for four players, 3 for three, 2 for two."

  - id: after-the-first
    say:
      vi: "Bàn hai người, nọc lúc đầu có 7 cây. Lượt trước Hoa đã đánh một cây chốt rồi."
      en: "Two players, so the nọc began with 7. Hoa has already thrown one chốt, on the turn before."
    ask: chot
    players: 2
    turns: draw draw draw draw draw draw
    expect: "yes"
    then:
      vi: "Một ván không chỉ có một cây chốt. Đã vào vòng chốt thì từ đó đến hết ván, nhà nào đánh cũng là đánh chốt."
      en: "A hand has more than one chốt. Once the round has begun, it lasts until the hand is over."

  - id: chot-eaten
    say:
      vi: "Bàn bốn người. Tú đánh cây chốt đầu tiên và bị Lan ăn luôn."
      en: "Four players. Tú throws the first chốt, and Lan eats it."
    ask: stock
    players: 4
    turns: draw draw draw draw draw draw draw draw draw draw draw eat
    expect: 4
    then:
      vi: "Vậy cây Lan sắp đánh cũng là chốt. Vừa ăn chốt của người ta xong đã phải lo giữ mình."
      en: "So Lan's own discard is a chốt too. Whoever eats one has to throw one straight away."

  - id: price
    say:
      vi: "Bị ăn là trả ngay cho cửa dưới: cây thứ nhất 1 chip, cây thứ hai 2, cây thứ ba 3. Riêng cây chốt thì giá là 4 chip, dù nó là cây thứ mấy. Dưới đây bạn ăn 5♥ từ đầu ván rồi ăn chốt J♣, nên cửa trên mất 1 + 4 chip. Đến lượt mình đánh chốt, hãy nhẩm xem cạ nào còn ăn được nó."
      en: "Whoever's discard is eaten pays at once: 1 chip for the eater's first card, 2 for the second, 3 for the third. A chốt costs 4 instead, whichever of the three it is. Below, you ate 5♥ early and J♣ as a chốt, so your cửa trên paid 1 + 4. Before you throw a chốt yourself, work out which cạ could still eat it."
    show: {hand: 3h 4h 5h Js Jd Jc, eaten: 5h Jc}

  - id: high-card
    say:
      vi: "Đến lượt bạn đánh chốt. Q♦ là cây rác to nhất, ai chẳng muốn tống đi."
      en: "You have to throw a chốt. Q♦ is your highest rác, and you would like to be rid of it."
    ask: threats
    hand: 5h Qd 2c 9s 4h 7d As 9h 6h 3c
    cards: Qd
    seen: Qs Kd 9c 10s 7s Jh Kc
    expect: [Qh Qc, 10d Jd]
    then:
      vi: "Thấy một cây Q đã ra thì chưa yên tâm được: hai cây Q còn lại vẫn đủ một cạ."
      en: "One queen on the table is little comfort: the other two still make a cạ."

  - id: other-card
    say:
      vi: "Vẫn bài ấy. Thử tính sang 9♠ xem sao."
      en: "The same hand. Now try 9♠ instead."
    ask: threats
    hand: 5h Qd 2c 9s 4h 7d As 9h 6h 3c
    cards: 9s
    seen: Qs Kd 9c 10s 7s Jh Kc
    expect: none
    then:
      vi: "Cây trên tay mình cũng là cây đã biết: 9♣ đã ra, bạn lại cầm 9♥, nên cửa dưới không thể có đôi 9."
      en: "Your own cards count as seen: with 9♣ out and 9♥ in your hand, the cửa dưới cannot have a pair of nines."

  - id: drill
    generate: {ask: chot, count: 2, level: medium}

  - id: third-discard
    say:
      vi: "Bàn bốn người. Tú ngồi cuối, sắp đánh cây thứ ba của mình và than: “Lại đến tôi chốt rồi!”"
      en: "Four players. Tú, in the last seat, is about to discard for the third time and groans: “My chốt again!”"
    ask: chot
    players: 4
    turns: draw draw draw draw draw eat draw draw draw draw draw
    expect: "no"
    then:
      vi: "Tú quên là Minh đã ăn, nên vòng chốt đến muộn một lượt. Nọc còn 5, mà chuyển bài xong thì hàng Lan cũng mới có hai cây."
      en: "Tú forgot Minh's eat, which puts the chốt off by a turn. The nọc holds 5, and after chuyển bài Lan's row has only two."
