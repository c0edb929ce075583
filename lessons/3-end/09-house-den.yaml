phom: 1
lesson: house-den
title: {vi: "Lệ bàn: đền chốt và gà", en: "House rules: đền chốt and the gà"}
terms: [le-ban, den-chot, ga, chot-chong]
learnt:
  vi: "Ngồi bàn lạ, hỏi trước khi chia: ăn chốt hay đánh chốt có phải đền không, có nuôi gà không, chốt sau có đắt hơn không."
  en: "At a new table, ask before the deal: can eating or throwing a chốt bring đền, is there a gà, and does each chốt cost more?"
steps:
  - id: idea
    say:
      vi: "Mỗi chiếu một lệ, nên ngồi vào bàn lạ là phải hỏi trước khi chia. Câu đầu tiên: “Ăn chốt rồi nhà khác ù thì ai đền?” Theo luật đã học, bạn ăn chốt Q♠ thế này thì chẳng phải đền ai cả. Nhưng nhiều bàn chơi đền chốt, không biết trước là mất oan."
      en: "Every table has its own ways, so at a new one, ask before the deal. Ask this first: “One player eats a chốt, and then another goes ù. Who pays?” By the rules you have learned, eating a chốt like this Q♠ brings no đền. But many tables play đền chốt, and it is a costly surprise."
    show: {hand: Qh Qd Qs, eaten: Qs}

  - id: own-share
    say:
      vi: "Bàn thứ nhất bảo: “Chẳng ai đền cả, phần ai nấy trả.” Hoa ăn chốt của Lan, sau đó Minh bốc lên và ù."
      en: "One table says: “Each pays their own share.” Hoa eats Lan's chốt, and then Minh draws and goes ù."
    ask: pay
    players: 3
    eats: [Hoa chốt]
    ending: u
    by: Minh
    who: Hoa
    expect: -1

  - id: eater-pays
    say:
      vi: "Vẫn ván ấy, nhưng bàn bên bảo: “Có người ù thì nhà ăn chốt sau cùng trả thay cả làng.”"
      en: "The same hand, but the next table says: “If anybody goes ù, the last to eat a chốt pays for all.”"
    ask: pay
    rules: {den_chot: true}
    players: 3
    eats: [Hoa chốt]
    ending: u
    by: Minh
    who: Hoa
    expect: -6
    then:
      vi: "Hoa vẫn được 4 chip ăn chốt, nhưng phải gánh cả phần ù của Lan. Riêng khi người ù đã ăn ba cây thì vẫn là cửa trên của họ đền."
      en: "Hoa keeps the 4 for the chốt, but pays Lan's share too. If a winner has eaten three cards, though, it is still their cửa trên who pays."

  - id: winner-ate-last
    say:
      vi: "Vẫn bàn có đền chốt. Hoa ăn chốt của Lan, nhưng lần này Minh ăn chốt của Hoa rồi ù luôn."
      en: "Đền chốt again. Hoa eats Lan's chốt, but this time Minh eats Hoa's chốt and goes ù with it."
    ask: pay
    rules: {den_chot: true}
    players: 3
    eats: [Hoa chốt, Minh chốt]
    ending: u
    by: Minh
    same_turn: true
    who: Hoa
    expect: -5
    then:
      vi: "Nhà ăn chốt sau cùng lại chính là nhà ù, nên theo lệ này không ai đền."
      en: "The last to eat a chốt is the winner, so by this rule there is no đền."

  - id: thrower-safe
    say:
      vi: "Câu thứ hai: “Ăn chốt rồi ù luôn thì nhà đánh cây chốt có phải đền không?” Bàn này bảo không. Lan đánh chốt, Hoa ăn và ù ngay."
      en: "Ask next: “A player eats a chốt and goes ù in that turn. Does whoever threw it pay for all?” This table says no. Lan throws a chốt, and Hoa goes ù with it."
    ask: pay
    players: 3
    eats: [Hoa chốt]
    ending: u
    by: Hoa
    same_turn: true
    who: Lan
    expect: -9

  - id: thrower-pays
    say:
      vi: "Vẫn ván ấy, nhưng bàn bên bảo: “Đánh chốt cho người ta ù luôn thì phải đền chứ!”"
      en: "The same hand, but the next table says: “Yes. Throw the chốt that makes an ù, and you pay for all.”"
    ask: pay
    rules: {den_feeder: true}
    players: 3
    eats: [Hoa chốt]
    ending: u
    by: Hoa
    same_turn: true
    who: Lan
    expect: -14
    then:
      vi: "Lệ này chỉ tính khi ù ngay lượt ăn chốt. Bàn nào chơi cả hai kiểu đền thì xét nhà đánh chốt trước."
      en: "This holds only for an ù in the very turn of the eat. At a table with both kinds of đền chốt, the thrower's comes first."

  - id: no-ga
    say:
      vi: "Câu thứ ba: “Có nuôi gà không?” Gà là chỗ chip góp chung giữa bàn. Bàn này không nuôi. Hoa ăn một cây của Lan, về sau Minh ù."
      en: "The third question: “Do you keep a gà?” That is a pot of chips. This table keeps none. Hoa eats one of Lan's cards, and later Minh goes ù."
    ask: pay
    players: 3
    eats: [Hoa]
    ending: u
    by: Minh
    who: Minh
    expect: 10

  - id: with-ga
    say:
      vi: "Bàn bên bảo: “Bị ăn một cây là góp gà 1 chip, ai ù thì lấy hết.” Vẫn ván ấy, và trong gà có sẵn 3 chip từ các ván trước."
      en: "The next table says: “When your card is eaten, you also put 1 into the gà. An ù takes it all.” The same hand, with 3 in the gà from earlier hands."
    ask: pay
    rules: {chips: {ga: 1}}
    players: 3
    pot: 3
    eats: [Hoa]
    ending: u
    by: Minh
    who: Minh
    expect: 14
    then:
      vi: "Lan vừa trả Hoa 1 chip, vừa góp gà 1 chip. Về nhất mà không ù thì không được gà: gà dồn sang ván sau."
      en: "Lan paid 1 to Hoa and another to the gà. A win on points does not take the gà: it carries over to the next hand."

  - id: level-chot
    say:
      vi: "Câu thứ tư: “Chốt sau có đắt hơn chốt trước không?” Bàn này bảo không. Lan ăn chốt của Minh, rồi lại bị Hoa ăn chốt."
      en: "The fourth: “Does each eaten chốt cost more than the one before?” Not at this table. Lan eats Minh's chốt, and then Hoa eats Lan's."
    ask: pay
    seats: &showdown [{hand: Ah 2d 4s}, {hand: 3c 5h 9d}, {hand: 6s 8c Jd}]
    first_lay: Minh
    eats: [Lan chốt, Hoa chốt]
    who: Lan
    expect: 3

  - id: rising-chot
    teaches: [chot-chong]
    say:
      vi: "Vẫn ván ấy, nhưng bàn bên chơi chốt chồng: “Chốt đầu 4, chốt sau 8, chốt nữa 12.”"
      en: "The same hand, but the next table plays chốt chồng: “The first chốt is 4, the next 8, then 12.”"
    ask: pay
    rules: {chips: {chot_step: 4}}
    seats: *showdown
    first_lay: Minh
    eats: [Lan chốt, Hoa chốt]
    who: Lan
    expect: -1
    then:
      vi: "Lan về nhất mà vẫn lỗ. Bất kể ai ăn, chốt sau cứ đắt hơn chốt trước; sang ván mới thì lại tính từ 4."
      en: "Lan comes first and still loses. The price rises whoever eats, and starts at 4 again in the next hand."
