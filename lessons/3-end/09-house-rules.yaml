phom: 1
lesson: house-rules
title: {vi: "Lệ bàn: hỏi trước khi chơi", en: "House rules to ask about"}
terms: [le-ban, tai, u-khan, den, an-lao, chip]
steps:
  - id: idea
    say:
      vi: "Mỗi chiếu một lệ. Ngồi vào bàn lạ, hãy hỏi năm câu trước khi chia: Có tái không? Có ù khan không? Ăn chốt có phải đền không? Chip tính thế nào? Ăn láo thì phạt hay cho sửa? Cùng một thế bài, khác lệ là khác kết quả."
      en: "Every table has its own ways. At a new one, ask five things before the deal. Do you play tái? Ù khan? Can eating a chốt lead to đền? What are the prices? Is ăn láo punished, or put right? The same cards can come out quite differently."

  - id: with-tai
    say:
      vi: "Trước hết là luật bạn đã học. Bàn ba người, Lan hạ đầu, Hoa ăn ở lượt hạ nên nọc dư một cây."
      en: "First, the rules as you know them. Three players: Lan lays first, and Hoa eats on a laying turn, so the nọc has a card to spare."
    ask: tai
    players: 3
    turns: draw draw draw draw draw draw draw draw draw eat
    expect: Lan

  - id: without-tai
    say:
      vi: "Vẫn ván ấy, nhưng chủ nhà bảo: “Ở đây mỗi người chỉ hạ một lần thôi.”"
      en: "The same hand, but the host says: “Here everybody gets just one laying turn.”"
    ask: tai
    rules: {tai: false}
    players: 3
    turns: draw draw draw draw draw draw draw draw draw eat
    expect: none
    then:
      vi: "Minh hạ xong, đánh một cây là hết ván: cây ấy không ai được ăn, nọc thừa thì bỏ. Hạ đầu ở bàn này thì đừng mong gửi nhờ."
      en: "Minh's discard ends the hand: it cannot be eaten, and the spare card stays in the nọc. Here the first to lay never sends to others."

  - id: without-khan
    say:
      vi: "Bàn này chỉ công nhận ù có phỏm. Bạn nhấc bài lên và thấy thế này."
      en: "This table only counts an ù that is made of phỏm. You pick up these cards."
    ask: u
    rules: {u_khan: false}
    hand: Qs 5h 9c 2d Kc 8h 3s Jd 6c
    dealt: true
    expect: "no"
    then:
      vi: "Theo luật đã học, bài này ù khan và được mỗi nhà 5 chip. Ở đây thì cứ thế mà đánh, và lo chạy móm."
      en: "By the usual rules this is ù khan, worth 5 chips from everybody. Here you play it out, and try not to be móm."

  - id: other-prices
    say:
      vi: "Các bàn khác nhau nhiều nhất ở cách tính chip. Bàn này tính cây ăn nào cũng 1 chip, còn ù thì mỗi nhà trả 7."
      en: "Prices vary most of all. At this table each eaten card is 1 chip, and an ù is 7 from each player."
    ask: pay
    rules: {chips: {eat: [1, 1, 1], u: 7}}
    players: 4
    eats: [Hoa, Hoa]
    ending: u
    by: Hoa
    who: Hoa
    expect: 23
    then:
      vi: "Theo giá đã học thì ván này Hoa được 18. Bàn nào ù càng đắt thì càng đáng nuôi bài chờ ù."
      en: "At the usual prices Hoa would have 18. The more a table pays for ù, the more it is worth playing for."

  - id: chot-as-usual
    say:
      vi: "Trở lại luật và giá đã học. Hoa ăn cây chốt của Lan, sau đó Tú bốc lên và ù."
      en: "Back to the usual rules and prices. Hoa eats Lan's chốt, and later Tú draws and goes ù."
    ask: pay
    players: 4
    eats: [Hoa chốt]
    ending: u
    by: Tú
    who: Hoa
    expect: -1

  - id: den-chot-rule
    say:
      vi: "Nhiều bàn chơi thêm lệ đền chốt: hễ có người ù thì nhà ăn chốt sau cùng phải trả thay cả làng. Nếu chính nhà ấy ù thì không ai đền. Còn khi người ù đã ăn ba cây thì cửa trên của họ vẫn là người đền."
      en: "Many tables add đền for the chốt: if anybody goes ù, the last player to have eaten a chốt pays for all. If that player is the winner, there is no đền. And if the winner ate three cards, it is still their cửa trên who pays."

  - id: chot-with-den
    say:
      vi: "Đúng ván vừa rồi, nhưng ở bàn có đền chốt."
      en: "The very same hand, at a table with đền for the chốt."
    ask: pay
    rules: {den_chot: true}
    players: 4
    eats: [Hoa chốt]
    ending: u
    by: Tú
    who: Hoa
    expect: -11
    then:
      vi: "Cùng một nước ăn mà chênh nhau 10 chip. Ở bàn này, đã ăn chốt là phải nơm nớp lo có người ù sau mình."
      en: "The same eat, and 10 chips worse. At this table, eating a chốt means carrying the risk of a later ù."

  - id: at-home
    say:
      vi: "Còn ăn láo: có bàn cho trả lại cây, có bàn bắt đền. Chơi trên máy thì mặc định là ăn sai bị chặn ngay. Muốn tập đúng lệ nhà mình, hãy chỉnh cả năm điều này bằng lệnh phom config. Lệ riêng chỉ áp dụng khi bạn đánh với máy, còn các bài học vẫn giữ nguyên."
      en: "As for ăn láo, some tables let you put the card back and others make you đền. In this tutor a wrong eat is refused by default. To practise by your own table's rules, set all five with the command phom config. They hold in practice hands; the lessons stay as they are."

  - id: last-chot
    say:
      vi: "Vẫn bàn có đền chốt. Hoa ăn chốt của Lan, Minh lại ăn chốt của Hoa, rồi Tú bốc lên và ù."
      en: "Đền for the chốt again. Hoa eats Lan's chốt, Minh eats Hoa's, and then Tú draws and goes ù."
    ask: pay
    rules: {den_chot: true}
    players: 4
    eats: [Hoa chốt, Minh chốt]
    ending: u
    by: Tú
    who: Hoa
    expect: 0
    then:
      vi: "Chỉ nhà ăn chốt sau cùng mới đền. Minh ăn là gánh luôn hộ Hoa, kể cả 5 chip phần ù của Hoa."
      en: "Only the last to eat a chốt pays. Minh's eat took the whole burden over, Hoa's own 5-chip share included."
