phom: 1
lesson: house-rules
title: {vi: "Lệ bàn: hỏi trước khi chơi", en: "House rules to ask about"}
terms: [le-ban, den-chot, tai, u-khan, an-lao, chip]
learnt:
  vi: "Mỗi bàn một lệ, nên hỏi trước khi chia. Hỏi đền chốt đầu tiên, và đừng quên tái, ù khan, ăn láo, mỗi khoản mấy chip."
  en: "Every table has its own rules, so ask before the deal. Begin with đền chốt, and remember tái, ù khan, ăn láo and the prices."
earlier_questions: [with-tai, without-tai, without-khan, other-prices, chot-as-usual, chot-with-den, last-chot]
steps:
  - id: chot-as-usual
    say:
      vi: "Ôn lại câu phải hỏi đầu tiên: “Ăn chốt rồi nhà khác ù thì ai đền?” Bàn này không ai đền. Hoa ăn chốt của Lan, sau đó Tú bốc lên và ù."
      en: "Recall the first thing to ask: “One player eats a chốt, and then another goes ù. Who pays?” Here, each their own share. Hoa eats Lan's chốt, and later Tú draws and goes ù."
    ask: pay
    players: 4
    eats: [Hoa chốt]
    ending: u
    by: Tú
    who: Hoa
    expect: -1

  - id: chot-with-den
    say:
      vi: "Đúng ván vừa rồi, nhưng ở bàn có đền chốt: nhà ăn chốt sau cùng trả thay cả làng."
      en: "The very same hand, at a table with đền chốt: the last to eat a chốt pays for all."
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

  - id: last-chot
    say:
      vi: "Vẫn bàn có đền chốt. Hoa ăn chốt của Lan, Minh lại ăn chốt của Hoa, rồi Tú bốc lên và ù."
      en: "Đền chốt again. Hoa eats Lan's chốt, Minh eats Hoa's, and then Tú draws and goes ù."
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

  - id: with-tai
    say:
      vi: "Còn bốn câu nữa. “Ăn ở lượt hạ thì nhà đã hạ có được tái không?” Bàn này bảo có. Lan hạ đầu, Hoa ăn ở lượt hạ nên nọc dư một cây."
      en: "Four questions remain. “After an eat on a laying turn, does a player who has laid get a tái?” This table says yes. Lan lays first, and Hoa eats on a laying turn, so the nọc has a card to spare."
    ask: tai
    players: 3
    turns: draw draw draw draw draw draw draw draw draw eat
    expect: Lan

  - id: without-tai
    say:
      vi: "Vẫn ván ấy, nhưng bàn bên bảo: “Ở đây mỗi người chỉ hạ một lần thôi.”"
      en: "The same hand, but the next table says: “Here everybody gets just one laying turn.”"
    ask: tai
    rules: {tai: false}
    players: 3
    turns: draw draw draw draw draw draw draw draw draw eat
    expect: none
    then:
      vi: "Minh hạ xong, đánh một cây là hết ván: cây ấy không ai được ăn, nọc thừa thì bỏ. Hạ đầu ở bàn này thì đừng mong gửi nhờ."
      en: "Minh's discard ends the hand: it cannot be eaten, and the spare card stays in the nọc. Here the first to lay never sends to others."

  - id: with-khan
    say:
      vi: "“Bài chia ra không có cạ nào thì có được ù khan không?” Bàn này chơi như luật đã học. Bạn nhấc bài lên và thấy thế này."
      en: "“Does a dealt hand with no cạ at all win, as ù khan?” This table goes by the rules you know. You pick up these cards."
    ask: u
    hand: Qs 5h 9c 2d Kc 8h 3s Jd 6c
    dealt: true
    expect: u_khan

  - id: without-khan
    say:
      vi: "Vẫn bài ấy, nhưng bàn bên bảo: “Ở đây phải có phỏm mới ù được.”"
      en: "The same cards, but the next table says: “Here an ù has to be made of phỏm.”"
    ask: u
    rules: {u_khan: false}
    hand: Qs 5h 9c 2d Kc 8h 3s Jd 6c
    dealt: true
    expect: "no"
    then:
      vi: "Bàn trước thì bài này được mỗi nhà 5 chip. Ở đây thì cứ thế mà đánh, và lo chạy móm."
      en: "At the first table this won 5 chips from everybody. Here you play it out, and try not to be móm."

  - id: false-eat
    say:
      vi: "“Ăn mà không có phỏm thì xử thế nào?” Ví dụ bạn ăn 9♦ bằng 7♥ 8♥. Có bàn cho trả lại cây, coi như chưa ăn. Có bàn để đến lượt hạ, lộ ra ăn láo là bắt đền: trả lại số chip đã ăn, rồi trả mỗi nhà bằng giá một ván ù. Chơi trên máy thì mặc định là ăn sai bị chặn ngay."
      en: "“What happens to a player who eats a card with no phỏm for it?” Say you eat 9♦ with 7♥ 8♥. At some tables you put it back, and the eat does not count. At others, ăn láo that shows at the laying means đền: you return the chips that your eats won, and pay everybody the price of an ù. This tutor refuses such an eat by default."
    show: {hand: 7h 8h 9d}

  - id: usual-prices
    say:
      vi: "Câu cuối: “Mỗi khoản mấy chip?” Bàn này tính như đã học: cây ăn 1, 2, 3 chip, ù thì mỗi nhà trả 5. Hoa ăn hai cây rồi ù."
      en: "Last: “What are the prices?” This table has the ones you know: 1, 2, 3 for eaten cards, and 5 from each player for an ù. Hoa eats two cards and goes ù."
    ask: pay
    players: 4
    eats: [Hoa, Hoa]
    ending: u
    by: Hoa
    who: Hoa
    expect: 18

  - id: other-prices
    say:
      vi: "Vẫn ván ấy, nhưng bàn bên tính cây ăn thường nào cũng 1 chip, còn ù thì mỗi nhà trả 7."
      en: "The same hand, but at the next table each plain eaten card is 1 chip, and an ù is 7 from each player."
    ask: pay
    rules: {chips: {eat: [1, 1, 1], u: 7}}
    players: 4
    eats: [Hoa, Hoa]
    ending: u
    by: Hoa
    who: Hoa
    expect: 23
    then:
      vi: "Bàn nào ù càng đắt thì càng đáng nuôi bài chờ ù. Nhớ hỏi cả giá chốt, móm, ù tròn, ù khan và nhì, ba, bét."
      en: "The more a table pays for ù, the more it is worth playing for. Ask about the chốt, móm, ù tròn, ù khan and the places too."

  - id: all-questions
    say:
      vi: |-
        Hỏi trước khi chia:
        1. Ăn chốt rồi nhà khác ù thì ai đền?
        2. Đánh chốt cho người ta ù luôn thì có phải đền không?
        3. Có nuôi gà không?
        4. Chốt sau có đắt hơn chốt trước không?
        5. Có chuyển bài không, hay cứ bốn lượt là hạ?
        6. Cây đánh cho nhà sắp hạ đầu đã là chốt chưa?
        7. Có được gửi vào phỏm của mình không?
        8. Có phải hạ hết phỏm không?
        9. Có tái không?
        10. Có ù khan không?
        11. Ăn láo thì trả lại cây hay phải đền?
        12. Mỗi khoản mấy chip?
        Hỏi xong, chọn Lệ bàn ở màn hình chính và trả lời mấy câu ngắn để tập với máy theo lệ bàn mình. Đánh bài thật thì đã có Sổ tính chip tính hộ bạn.
      en: |-
        Ask before the deal:
        1. Does the last to eat a chốt pay for another player's ù?
        2. Does the thrower pay for all when a chốt is eaten for ù?
        3. Do you keep a gà?
        4. Does each eaten chốt cost more than the one before?
        5. Does an eat change who lays first, or is it four turns each?
        6. Is the discard just before the first laying turn a chốt?
        7. May you send to your own phỏm?
        8. Must every phỏm be laid?
        9. Do you play tái?
        10. Do you play ù khan?
        11. Is ăn láo put back, or does it mean đền?
        12. What are the prices?
        Then choose House rules on the home screen, a short questionnaire, to practise by your table's rules. To settle a hand played with real cards, choose Score sheet.
