phom: 1
lesson: tai
title: {vi: "Tái", en: "Tái: one more turn"}
terms: [tai]
learnt:
  vi: "Mỗi lần có người ăn ở lượt hạ là thêm một lượt tái, nhà hạ đầu được trước. Tái vẫn được ăn hoặc bốc, hạ, gửi rồi đánh."
  en: "Each eat on a laying turn adds a tái, starting with whoever laid first. On a tái you eat or draw, lay, send and discard."
steps:
  - id: idea
    say:
      vi: "Nọc cạn, cây cuối đánh ra mới hết ván; cây ấy không ai được ăn. Ở đây bạn hạ xong thì Lan ăn ngay ở lượt hạ, nên nọc dôi một cây. Bạn được thêm một lượt, gọi là tái."
      en: "A hand ends with a discard on an empty nọc, which nobody may eat. Here you laid, and then Lan ate on her laying turn, so the nọc has a card to spare. You get one more turn: tái."
    show:
      record:
        players: 2
        learner: 0
        hand: 5c 6c 7c Ah 2s 4d 9h Jd Qs Kh
        moves: [discard Kh, draw, discard Kc, draw 3h, discard Qs, draw, discard Qd, draw 8d, discard Jd, draw,
          discard 10s, draw As, lay 5c 6c 7c, discard 9h, eat, lay 9h 9d 9s, discard Js]

  - id: one-card-over
    say:
      vi: "Lan hạ đầu, nọc còn 3. Hoa ăn của Lan rồi hạ. Minh và Tú mỗi người bốc một cây thì nọc vẫn dư một cây cho nhà kế tiếp."
      en: "Lan lays first, leaving 3 in the nọc. Hoa eats Lan's discard and lays. After Minh and Tú draw, one card is still there for the next player."
    ask: tai
    players: 4
    turns: draw draw draw draw draw draw draw draw draw draw draw draw eat
    expect: Lan

  - id: who-gets-it
    say:
      vi: "Ván khác, vẫn Lan hạ đầu. Hoa và Minh đều bốc, đến Tú thì ăn cây chốt của Minh."
      en: "Another hand, and again Lan lays first. Hoa and Minh draw, and then Tú eats Minh's chốt."
    ask: tai
    players: 4
    turns: draw draw draw draw draw draw draw draw draw draw draw draw draw draw eat
    expect: Lan
    then:
      vi: "Ai ăn, ai bị ăn cũng thế thôi. Vòng cứ thế đi tiếp, nên nhà hạ đầu được tái trước."
      en: "It does not matter who ate or who fed. Play goes on round the table, so the tái falls to whoever laid first."

  - id: two-tai
    say:
      vi: "Ván này có ba lần ăn: một lần từ đầu ván, hai lần ở cuối."
      en: "This hand has three eats: one near the start, and two at the end."
    ask: tai
    players: 4
    turns: draw eat draw draw draw draw draw draw draw draw draw draw draw eat eat
    expect: Hoa Minh
    then:
      vi: "Ăn trước vòng hạ thì đổi người hạ đầu. Ăn ở lượt hạ thì thêm một lượt tái. Hai loại ấy phải đếm riêng."
      en: "An eat before the laying changes who lays first. An eat on a laying turn adds a tái. Count the two apart."

  - id: full-turn
    say:
      vi: "Tái là một lượt hạ đầy đủ: ăn hoặc bốc, hạ thêm, gửi, rồi đánh. Lần trước chưa có phỏm thì đây là cơ hội thoát móm. Còn nếu đã hạ, giờ bạn gửi được cả vào phỏm của mình lẫn phỏm của những nhà hạ sau. Dưới đây bạn bốc J♣: hạ ba cây J, rồi gửi 5♦ và K♠."
      en: "Tái is a whole laying turn: eat or draw, lay more, send, discard. If you had no phỏm the first time, it is a chance to escape móm. If you did lay, you can now send to your own phỏm and to all that have come down since. Below you draw J♣: lay the jacks, and send 5♦ and K♠."
    show: {hand: Jh Js Jc 5d Ks 9h 2c, drawn: Jc, laid: [2d 3d 4d], table: [Kh Kd Kc]}

  - id: second-helping
    say:
      vi: "Bạn hạ đầu nên lúc ấy chẳng gửi được gì. Giờ bạn được tái và bốc lên 8♣."
      en: "You laid first, with nowhere to send. Now you have tái, and draw 8♣."
    ask: finish
    hand: 9c 4h Qd 2s 10h As 8c
    laid: [5c 6c 7c]
    table: [10s 10d 10c, 3d 4d 5d]
    expect: 7
    then:
      vi: "Trước lượt tái bạn cầm 38 điểm, giờ còn 7. Nhà hạ đầu vì thế rất mong có người ăn ở vòng hạ."
      en: "You held 38 points before the tái, and 7 after. No wonder the first to lay hopes that somebody will eat."

  - id: laid-cannot-eat
    say:
      vi: "Bạn đã hạ 9♦ 10♦ J♦, trên tay còn sáu cây này. Đến lượt tái của bạn."
      en: "You have laid 9♦ 10♦ J♦ and still hold these six cards. Your tái begins."
    ask: eat
    hand: 8s 2c 7d 5h 3c As
    offer: 8d
    expect: none
    then:
      vi: "8♦ khớp với phỏm đã hạ, nhưng ăn thì phải có cạ còn trên tay. Không được nhặt cây người ta đánh để gửi."
      en: "8♦ fits the phỏm that you laid, but an eat needs a cạ still in your hand. You cannot pick up a discard just to send it."

  - id: drill
    generate: {ask: tai, count: 2, level: medium}

  - id: chot-is-not-enough
    say:
      vi: "Bàn ba người. Minh đánh cây chốt đầu tiên, Lan ăn, rồi Hoa bốc. Có người bảo: “Ăn chốt là có tái đấy.”"
      en: "Three players. Minh throws the first chốt, Lan eats it, and Hoa draws. Somebody says: “A chốt was eaten, so there is a tái.”"
    ask: tai
    players: 3
    turns: draw draw draw draw draw draw draw draw eat draw
    expect: none
    then:
      vi: "Lan ăn xong nọc vẫn còn 3, tức là chưa phải lượt hạ. Cây chốt ấy vẫn giá 4 chip, nhưng chỉ làm đổi người hạ đầu."
      en: "After Lan's eat the nọc still held 3, so it was no laying turn. That chốt costs its 4 chips, but it only changes who lays first."
