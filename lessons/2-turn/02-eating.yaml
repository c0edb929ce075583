phom: 1
lesson: eating
title: {vi: "Bốc, đánh và ăn", en: "Draw, discard and eat"}
terms: [boc, danh, an, cua-tren, chip]
learnt:
  vi: "Chỉ được ăn cây cửa trên vừa đánh, và phải có sẵn cạ ghép với nó thành phỏm. Không ăn thì bốc, rồi đánh một cây."
  en: "Eat only your cửa trên's newest discard, and only if it makes a phỏm with two cards that you hold. Otherwise draw. Then discard one."
steps:
  - id: a-turn
    say:
      vi: "Trừ lượt mở ván, lượt nào cũng là lấy một cây rồi đánh một cây: 9 lên 10, rồi lại về 9. Có hai cách lấy, và bạn chỉ được chọn một. Bốc là rút cây úp trên cùng của nọc. Ăn là lấy cây cửa trên vừa đánh, nếu bạn có sẵn cạ ghép với nó thành phỏm. Dưới đây, 7♥ 8♥ ăn được 9♥."
      en: "After the opening discard, every turn is take one, discard one: from 9 cards to 10, and back to 9. You take in one of two ways, never both. To draw (bốc) is to take the unseen top card of the nọc. To eat (ăn) is to take what your cửa trên has just discarded, if it turns a cạ of yours into a phỏm. Below, 7♥ 8♥ can eat 9♥."
    show: {hand: 7h 8h Ac 3d 5s 10c Js Qd Kc, offer: 9h}

  - id: pair
    say:
      vi: "Bạn đang có đôi 6, mà cửa trên lại đánh đúng một cây 6."
      en: "You hold two sixes, and along comes a third."
    ask: eat
    hand: 6h 6s Kc 2d 9c
    offer: 6d
    expect: 6h 6s
    then:
      vi: "Ăn thì biết chắc mình được cây gì, lại được người đánh trả chip (thắng thua tính bằng chip). Ăn cây đầu thường được 1 chip."
      en: "An eat is a sure thing where a draw is a guess. The discarder also pays you in chips, the game's score: usually 1 for your first eat."

  - id: face-up
    say:
      vi: "Cây đã ăn phải để ngửa trước mặt cho cả bàn thấy, nhưng vẫn tính là bài của bạn và không bao giờ được đánh đi. Cạ thì bạn cứ giữ kín, cuối ván mới bày phỏm ra, gọi là hạ. Ở đây cả bàn chỉ thấy 6♦. Ăn xong là có 10 cây, bạn đánh một cây rác, chẳng hạn K♣."
      en: "An eaten card lies face up in front of you. It is still part of your hand, and you can never discard it. Its cạ stays hidden until you lay (hạ) your phỏm on the table near the end, so here the others see only 6♦. That makes 10 cards, and you finish the turn by discarding rác, say K♣."
    show: {hand: 6d 6h 6s 2d 4s 8h 9c 10c Ah Kc, eaten: 6d}

  - id: run
    ask: eat
    hand: 10c 4s Kh 9c 2d Jd 7h Ac 5s
    offer: Jc
    expect: 9c 10c
    then:
      vi: "J♦ cùng số đấy, nhưng mới có một cây nên không giúp được gì. Ăn dọc hay ăn ngang đều được."
      en: "J♦ matches the rank, but one jack is no help. You may eat for a phỏm dọc just as for a phỏm ngang."

  - id: only-ca
    say:
      vi: "Cây này có vẻ rất hợp với bài bạn."
      en: "This card seems to suit your hand very well."
    ask: eat
    hand: 8s 3c 9h Qd 5s 6h Kc 2d Jc
    offer: 8h
    expect: none
    then:
      vi: "Có 8♥ thì bạn được thêm ba cạ, nhưng chưa có phỏm nào. Không được ăn để lấy cạ rồi chờ sau; lượt này bạn phải bốc."
      en: "8♥ would give you three new cạ and no phỏm. You cannot eat now and hope to complete it later, so you must draw."

  - id: gap
    ask: eat
    hand: 3d Qs 7c 5d Kh 4c 10s 9h Ah
    offer: 4d
    expect: 3d 5d
    then:
      vi: "Cây ăn nằm ở đầu, cuối hay giữa dây đều được. Lọt khe chỉ có một cây chờ, bỏ qua là không có lần hai."
      en: "The eaten card may go at either end of a run or inside it. A lọt khe waits for one card only, so this chance will not return."

  - id: other-door
    say:
      vi: "Nhà đối diện vừa đánh Q♦, đúng cây bạn mong. Sau đó cửa trên bốc, đánh, và đến lượt bạn."
      en: "The player opposite has just thrown Q♦, the very card you wanted. Then your cửa trên drew and discarded, and now it is your turn."
    ask: eat
    hand: Qh 7s 2c Qc 10d 4h 8s Ad 5c
    offer: 9d
    expect: none
    then:
      vi: "Q♦ thì đành nhìn thôi. Bạn chỉ được ăn của cửa trên, và chỉ đúng cây vừa đánh; cây của các lượt trước cũng không lấy lại được."
      en: "Q♦ is out of your reach. You eat only from your cửa trên, and only the newest discard: older ones cannot be taken."

  - id: two-ways
    say:
      vi: "Nếu có nhiều cạ cùng ăn được thì bạn chọn cạ nào cũng đúng."
      en: "If more than one cạ can eat a card, any of them is a right answer."
    ask: eat
    hand: 10h 2s 8s Kd 10d 4c 9s 6h Ac
    offer: 10s
    expect: 8s 9s
    then:
      vi: "Lúc chơi thật, bạn không phải nói mình ăn bằng cạ nào. Các nhà khác chỉ thấy 10♠ và phải tự đoán."
      en: "In real play you do not say which cạ you ate with. The others see only 10♠, and have to guess."

  - id: onto-phom
    say:
      vi: "Bài này vừa chia đã có sẵn một phỏm, và bạn chưa ăn cây nào."
      en: "This hand was dealt with a phỏm in it, and you have eaten nothing yet."
    ask: eat
    hand: 4s Jh 5s 9d 2c 6s Kc 10h 3d
    offer: 7s
    expect: 5s 6s
    then:
      vi: "Hai cây trong phỏm có sẵn vẫn dùng để ăn được, phỏm thành bốn cây. Được ăn chứ không bắt buộc: bạn vẫn có quyền bốc."
      en: "Two cards of a ready-made phỏm can eat too, and it grows to four. You never have to eat, though: you may draw instead."

  - id: drill
    generate: {ask: eat, count: 2, level: easy}

  - id: ace-high
    say:
      vi: "Cửa trên đánh nhanh quá, cả bàn đang giục bạn."
      en: "Your cửa trên discards quickly, and the whole table is waiting for you."
    ask: eat
    hand: Qd Kd 2d 3h As 7c 8c 10s 5h
    offer: Ad
    expect: none
    then:
      vi: "Q♦ K♦ chỉ chờ J♦, 3♥ thì khác chất với 2♦, còn át bạn mới có một cây. Nhẩm đủ ba cây của phỏm rồi hãy đưa tay ăn."
      en: "Q♦ K♦ waits only for J♦, 3♥ is the wrong suit for 2♦, and you hold just one ace. Name all three cards of the phỏm before you reach out."
